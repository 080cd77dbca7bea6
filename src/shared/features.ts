/** What a feature's script hands to the loader. */
export type Feature = {
	/** Called once for each element with `data-vitrin="<feature>"`. */
	mount?: ( element: HTMLElement ) => void;
	/** Called when such a control is pointed at or focused. */
	intent?: ( element: HTMLElement ) => void;
	/** Called on a click on `data-vitrin-action="<feature>:<action>"`, which is pending until it returns. */
	actions?: Record< string, ( element: HTMLElement ) => unknown >;
};

/** The first feature, to which the loader leaves all that can wait until after `load`. */
export type Starter = Feature & {
	fetch: ( name: string ) => Promise< void >;
	scan: ( root: ParentNode ) => void;
	/** Carries out a click, and tells whether a script could. */
	act: ( control: HTMLElement ) => Promise< boolean >;
};

export type Loader = {
	define: ( name: string, feature: Feature ) => void;
	/** Fetches a feature that the page's blocks have asked for. */
	load: ( name: string ) => Promise< Feature >;
	/** Whether a feature has arrived. */
	has: ( name: string ) => boolean;
	/** Brings markup that was added after the page loaded to life. */
	scan: ( root: ParentNode ) => void;
	/** Resolves at the visitor's first sign of life, or when `wake()` is called. */
	awake: Promise< void >;
	wake: () => void;
};

declare global {
	interface Window {
		vitrin: Loader;
	}
}

export const ACTION = '[data-vitrin-action]';

const PATIENCE = 20000;

/** The feature, or nothing if it fails or takes longer than a shopper would wait. */
export const arrival = ( name: string ) =>
	new Promise< Feature | void >( ( resolve ) => {
		window.vitrin.load( name ).then( resolve, () => resolve() );
		setTimeout( resolve, PATIENCE );
	} );

/** Shows the message that `includes/platform/Assets/FeatureLoader.php` prints. */
export function showFailure(): void {
	const message = document.getElementById( 'vitrin-failed' );
	if ( message ) {
		// Safari 16 has no popovers, and goes by `hidden` alone.
		message.hidden = false;
		message.showPopover?.();
		document.addEventListener(
			'pointerdown',
			() => ( message.hidden = true ),
			{ once: true }
		);
	}
}
