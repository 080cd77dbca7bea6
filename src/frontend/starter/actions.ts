/** Carries out clicks on `data-vitrin-action`, whether or not their feature has arrived. */
import { closest } from '../../shared/clicks';
import { ACTION, arrival } from '../../shared/features';
import { stepBy } from '../quantity/plain-input';
import { addFirstFromCard, addFirstFromForm } from './first-add';
import { toggleForGuest } from './guest-hearts';

const step = ( direction: 1 | -1 ) => ( button: HTMLElement ) => {
	stepBy( button, direction );
	return true;
};

/** What the commonest taps do until their feature has arrived. One that gives false leaves the tap to the feature. */
const FIRST_ANSWERS: Record<
	string,
	( control: HTMLElement ) => boolean | Promise< boolean >
> = {
	'cart:add': addFirstFromCard,
	'product:submit': addFirstFromForm,
	'product:less': step( -1 ),
	'product:more': step( 1 ),
	'wishlist:toggle': toggleForGuest,
};

function partsOf( control: HTMLElement ) {
	const whole = control.dataset.vitrinAction ?? '';
	const [ name = '', action = '' ] = whole.split( ':' );
	const answer = window.vitrin.has( name )
		? undefined
		: FIRST_ANSWERS[ whole ];
	return { name, action, answer };
}

export async function act( control: HTMLElement ): Promise< boolean > {
	const { name, action, answer } = partsOf( control );
	const answered = answer?.( control );
	window.vitrin.wake();
	if ( await answered ) {
		return true;
	}
	const feature = await arrival( name );
	await feature?.actions?.[ action ]?.( control );
	return !! feature;
}

function prepare( control: HTMLElement | null ) {
	// A first answer may send a request, which should not queue behind React's files.
	if ( control && ! partsOf( control ).answer ) {
		window.vitrin.load( partsOf( control ).name ).then(
			( feature ) => feature.intent?.( control ),
			() => {}
		);
	}
}

/** Fetches a control's feature as soon as the control is pointed at or focused. */
export function followIntent(): void {
	for ( const intent of [ 'pointerover', 'focusin' ] ) {
		document.addEventListener( intent, ( event ) =>
			prepare( closest( event, ACTION ) )
		);
	}
	prepare( document.querySelector( `${ ACTION }:is(:hover, :focus)` ) );
}
