/** What the collector hands to the reporter. */
import { siteName } from '../shared/site-name';

export type Methods = { shipping_tier?: string; payment_type?: string };

export type Signal = {
	/** `page`, `seen`, the checkout's `chosen` and `ordered`, or the name of a DOM event. */
	type: string;
	/** The JSON of a marker: see `includes/storefront/Tracking/TrackingMarker.php`. */
	json?: string;
	list?: string;
	index?: number;
	/** The link that was clicked. */
	href?: string;
	/** These two are absent from a signal that comes from the page before. */
	event?: Event;
	methods?: Methods;
};

declare global {
	interface Window {
		/** An array until the reporter has loaded. */
		vitrinSignals?: Signal[] | { push: ( signal: Signal ) => void };
	}
}

/** In session storage: what a page was left too soon to report. */
export const UNREPORTED = siteName( 'vitrin_unreported' );
