/** What `SetupRoute.php` and `WelcomeScreen.php` in `includes/site/Setup` send. */
export type Part = {
	name: string;
	title: string;
	description: string;
	/** Why this site cannot have it. */
	obstacle: string;
	isApplied: boolean;
	/** The owner has since replaced or switched off some of it. */
	isPartlyApplied: boolean;
	/** It was applied to the current theme, even if the owner has changed it since. */
	wasApplied: boolean;
	canRestore: boolean;
	previewUrl: string;
	/** Of its template under a classic theme. */
	editUrl: string;
};

export type ScreenData = {
	parts: Part[];
	/** The setting `lean_pages`. Null in a site that cannot have it. */
	isLean: boolean | null;
	links: { site: string; editor: string; settings: string };
};
