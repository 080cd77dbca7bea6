/** What a feature's script hands to the loader. */
export type Feature = {
	/** Called once for each element with `data-vitrin="<feature>"`. */
	mount?: ( element: HTMLElement ) => void;
	/** Called when such a control is pointed at or focused. */
	intent?: ( element: HTMLElement ) => void;
	/** Called on a click on `data-vitrin-action="<feature>:<action>"`, which is pending until it returns. */
	actions?: Record< string, ( element: HTMLElement ) => unknown >;
	/**
	 * Answers to other features' clicks, by their whole action, for as long as those have not arrived. One that gives
	 * true has dealt with the click.
	 */
	answers?: Record< string, ( element: HTMLElement ) => unknown >;
};

export type Loader = {
	define: ( name: string, feature: Feature ) => void;
	/** Fetches a feature that the page's blocks have asked for. */
	load: ( name: string ) => Promise< Feature >;
	/** Brings markup that was added after the page loaded to life. */
	scan: ( root: ParentNode ) => void;
	/** Fetches what waits for the visitor's first sign of life. */
	wake: () => void;
	/** Whether a feature has arrived. */
	has: ( name: string ) => boolean;
};

/** Shows the message that `includes/platform/Assets/FeatureLoader.php` prints. */
export const showFailure = () =>
	document.getElementById( 'vitrin-failed' )?.showPopover();

declare global {
	interface Window {
		vitrin: Loader;
	}
}
