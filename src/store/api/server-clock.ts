/**
 * The server's time. A page cannot carry it, since a cache keeps the page, and a device's own clock may be a month off.
 * It uses `fetch` itself, so that a campaign bar does not bring WordPress's packages to every page.
 */

type Clock = {
	/** What the server is ahead of the device. */
	offset: number;
	/**
	 * `Date.now()` less `performance.now()`. It changes when the device's clock is set, or the device has
	 * slept.
	 */
	origin?: number;
	asking?: Promise< void >;
	failures: number;
	/** In the time of `performance.now()`. */
	retryAt: number;
};

const TIMEOUT = 10000;
const JUMP = 2000;

// Each feature is a bundle of its own, and one answer serves them all.
const clock = ( ( window as { vitrinClock?: Clock } ).vitrinClock ??= {
	offset: 0,
	failures: 0,
	retryAt: Infinity,
} );

const origin = () => Date.now() - performance.now();

/** The wait before the next try, which grows to a minute. */
export const pauseAfter = ( failures: number ) =>
	Math.min( 60000, 1000 * 2 ** failures );

async function ask( url: string ) {
	try {
		const response = await window.fetch( url, {
			method: 'POST',
			signal: AbortSignal.timeout( TIMEOUT ),
		} );
		const { now } = ( await response.json() ) as { now?: unknown };
		if ( typeof now !== 'number' ) {
			throw new TypeError( 'That is not a time.' );
		}
		Object.assign( clock, {
			offset: now - Date.now(),
			failures: 0,
			retryAt: Infinity,
		} );
	} catch {
		// Until the server answers, the device's clock is the best there is.
		clock.retryAt = performance.now() + pauseAfter( clock.failures++ );
	}
	clock.origin = origin();
	delete clock.asking;
}

/** The next reading asks the server again. */
export function doubtServerTime(): void {
	delete clock.origin;
}

/** Milliseconds, as `Date.now()` gives them. It asks only the first time, and when the device's clock has jumped. */
export async function serverTime( url: string ): Promise< number > {
	const isSteady = Math.abs( origin() - ( clock.origin ?? Infinity ) ) < JUMP;
	if ( ! isSteady || performance.now() >= clock.retryAt ) {
		await ( clock.asking ??= ask( url ) );
	}
	return Date.now() + clock.offset;
}
