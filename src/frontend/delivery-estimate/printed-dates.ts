/** The dates that came with the page, and how long they hold. */
import { propsOf } from '../../shared/island-props';
import { madeForThisVisit } from './page-time';

/** See `includes/storefront/Delivery/Estimates.php`. Times are the server's, in seconds. */
export type Estimate = {
	days: string[] | null;
	dates: string[] | null;
	until: number | null;
	followsQuantity: boolean;
};

export type Props = {
	productId: number;
	variation: number;
	quantity: number;
	estimate: Estimate;
};

export const TICK = 1000;

/**
 * Counts down from a moment of `performance.now()`. That clock stops while the device sleeps and `Date.now()` can be
 * set back, so the time is up when either says so.
 */
export function lifetime( { until }: Estimate, now: number, start: number ) {
	const origin = Date.now() - performance.now();
	// The server's time is rounded down to a second.
	const end = start + ( ( until ?? Infinity ) - now - 1 ) * 1000;
	return () => Math.max( performance.now(), Date.now() - origin ) < end;
}

export function paint( root: HTMLElement, words: string[] | null ): void {
	root.classList.toggle( 'vitrin-delivery--none', ! words );
	root.querySelectorAll( 'span' ).forEach( ( line, at ) => {
		const text = words?.[ at ] ?? '';
		// A translator's script may have changed the text, and must not be undone at every tick.
		if ( line.dataset.shown !== text ) {
			line.textContent = line.dataset.shown = text;
		}
	} );
}

/**
 * Shows the dates of a page that was made for this visit, until the product form's script takes over. A page that may be a
 * cache's keeps its working days until then, so that an untouched page makes no request.
 */
export function showFreshDates(): void {
	const madeAt = madeForThisVisit();
	if ( madeAt === null ) {
		return;
	}
	document
		.querySelectorAll< HTMLElement >( '.vitrin-delivery[data-vitrin]' )
		.forEach( ( root ) => {
			const { estimate } = propsOf< Props >( root );
			const holds = lifetime( estimate, madeAt, 0 );
			( function update() {
				if ( ! ( 'live' in root.dataset ) ) {
					paint(
						root,
						( holds() && estimate.dates ) || estimate.days
					);
					setTimeout( update, TICK );
				}
			} )();
		} );
}
