/**
 * Shows the delivery dates for as long as the server has said that they hold, and working days at all other times. It
 * works out no date. It is part of the product form's script, so that it costs no file of its own.
 */
import { dispatch } from '@wordpress/data';
import { __ } from '@wordpress/i18n';
import { propsOf } from '../../shared/island-props';
import { ApiError } from '../../store/api/errors';
import { request } from '../../store/api/request';
import { pauseAfter } from '../../store/api/server-clock';
import { uiStore } from '../../store/ui';
import { choiceIn, formFor, watchChoice } from './form-choice';
import type { Choice } from './form-choice';
import { madeForThisVisit } from './page-time';
import { TICK, lifetime, paint } from './printed-dates';
import type { Estimate, Props } from './printed-dates';

/** An estimate, the choice that it is for, and whether its dates still hold. */
type Known = { choice: Choice; estimate: Estimate; holds: () => boolean };

const NONE: Estimate = {
	days: null,
	dates: null,
	until: null,
	followsQuantity: false,
};

async function fetchEstimate(
	productId: number,
	choice: Choice
): Promise< Known > {
	const start = performance.now();
	try {
		const estimate = await request< Estimate & { now?: number } >( {
			// Some caches keep every answer to a GET, so no two requests have one address.
			path: `/vitrin/v1/products/${ productId }/delivery?variation=${ choice.variation }&${ choice.quantities }&_=${ crypto.getRandomValues( new Uint32Array( 2 ) ).join( '' ) }`,
		} );
		if ( typeof estimate?.now !== 'number' ) {
			throw new ApiError( 'unknown_error' );
		}
		const holds = lifetime( estimate, estimate.now, start );
		return { choice, estimate, holds };
	} catch ( error ) {
		if ( error instanceof ApiError && error.code === 'vitrin_not_found' ) {
			return { choice, estimate: NONE, holds: () => true };
		}
		throw error;
	}
}

export function mountEstimate( root: HTMLElement ): void {
	const { productId, ...printed } = propsOf< Props >( root );
	root.dataset.live = '';
	const form = formFor( productId );
	const madeAt = madeForThisVisit();
	const first: Choice = {
		variation: printed.variation,
		quantities: form?.querySelector( '[name=quantity]' )
			? `quantity=${ printed.quantity }`
			: '',
	};
	let known: Known = {
		choice: first,
		estimate: printed.estimate,
		holds:
			madeAt === null
				? () => ! printed.estimate.dates
				: lifetime( printed.estimate, madeAt, 0 ),
	};
	let isAsking = false;
	let failures = 0;
	let retryAt = 0;

	async function ask( choice: Choice, isNewChoice: boolean ) {
		const before = known.estimate.days?.[ 0 ];
		isAsking = true;
		try {
			known = await fetchEstimate( productId, choice );
			failures = 0;
			const { days, dates } = known.estimate;
			if ( isNewChoice && days && days[ 0 ] !== before ) {
				dispatch( uiStore ).announce( ( dates ?? days ).join( '. ' ) );
			}
		} catch {
			failures++;
		}
		isAsking = false;
		// Also after an answer, since one that is made at the cut-off is out of date when it arrives.
		retryAt = performance.now() + pauseAfter( failures );
		update();
	}

	function update() {
		const choice = form ? choiceIn( form ) : first;
		const { days, dates, followsQuantity } = known.estimate;
		const fits =
			choice.variation === known.choice.variation &&
			( ! followsQuantity ||
				choice.quantities === known.choice.quantities );
		const isCurrent = fits && known.holds();
		const isDue = performance.now() >= retryAt || ! ( fits || failures );

		if ( ! isCurrent && isDue && ! isAsking && ! document.hidden ) {
			ask( choice, ! fits );
		}
		if ( ! fits && failures ) {
			paint( root, [
				__( 'The delivery time could not be loaded', 'vitrin' ),
			] );
		} else {
			paint( root, known.holds() ? ( dates ?? days ) : days );
		}
		if ( fits || failures ) {
			root.removeAttribute( 'aria-busy' );
		} else {
			root.setAttribute( 'aria-busy', 'true' );
		}
	}

	if ( form ) {
		watchChoice( form, () => {
			retryAt = 0;
			update();
		} );
	}
	document.addEventListener( 'visibilitychange', update );
	setInterval( update, TICK );
	update();
}
