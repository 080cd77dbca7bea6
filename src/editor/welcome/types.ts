/** What `includes/site/Setup/SetupRoute.php` and `Screen.php` send. */
export type Part = {
	name: string;
	title: string;
	description: string;
	/** Why this site cannot have it. */
	obstacle: string;
	isApplied: boolean;
	/** The owner has since replaced or switched off some of it. */
	isPartlyApplied: boolean;
	/** To this theme, whatever the owner has changed since. */
	wasApplied: boolean;
	canRestore: boolean;
	previewUrl: string;
};

export type ScreenData = {
	parts: Part[];
	links: { site: string; editor: string; settings: string };
};
