/** The browser's half of `includes/storefront/Delivery/PageTiming.php`. */

/** How far the device's clock may be from the server's, in milliseconds. */
const SKEW = 10000;

/**
 * The server's time in seconds when it made this page, if it made it for this visit. Null for a page that may be a
 * cache's.
 *
 * The device's clock alone cannot tell: it may be behind by as much as the page is old. So the answer must also have
 * taken as long as the server says that it worked, which a cache's does not.
 */
export function madeForThisVisit(): number | null {
	const [ visit ] = performance.getEntriesByType(
		'navigation'
	) as PerformanceNavigationTiming[];
	// A page that is not served over HTTPS is given no timings.
	const made = visit?.serverTiming?.find(
		( { name } ) => name === 'vitrin-made'
	);
	if ( ! visit || ! made ) {
		return null;
	}
	const time = Number( made.description );
	const askedAt = Date.now() - performance.now() + visit.requestStart;
	const waited = visit.responseEnd - visit.requestStart;

	return waited >= made.duration &&
		Math.abs( askedAt + made.duration - time * 1000 ) < SKEW
		? time
		: null;
}
