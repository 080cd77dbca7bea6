/** What the collector hands to the reporter. */
import { siteName } from '../shared/site-name';

export type Signal = {
	/** `page` and `seen`, or the name of a DOM event. */
	type: string;
	/** The JSON of a marker: see `includes/storefront/Tracking/TrackingMarker.php`. */
	json?: string;
	list?: string;
	index?: number;
	/** The link that was clicked. */
	href?: string;
	/** Absent from a signal that comes from the page before. */
	event?: Event;
};

declare global {
	interface Window {
		/** An array until the reporter has loaded. */
		vitrinSignals?: Signal[] | { push: ( signal: Signal ) => void };
	}
}

/** In session storage: what a page was left too soon to report. */
export const UNREPORTED = siteName( 'vitrin_unreported' );
