/** Turns picks into the store's choice, and the store's choice into what the form shows. */
import { dispatch, select, subscribe } from '@wordpress/data';
import { emit } from '../../shared/events';
import { jQueryOn } from '../../shared/jquery';
import type { ProductData, Variation } from '../../shared/product';
import {
	NONE,
	choose,
	findVariation,
	imageOf,
	optionsOf,
} from '../../shared/variations';
import type { Choice } from '../../shared/variations';
import { messageOf } from '../../store/api/errors';
import { productsStore } from '../../store/products';
import type { FormState } from '../../store/products';
import { choiceIn, showChoiceInAddress } from './address';
import type { ShowNotices } from './FormNotices';
import { paintFacts, showImage } from './paint-facts';
import { labelIn, paintPicker, pickedIn, pickersOf } from './pickers';

/** WooCommerce's own events, which add-on and express-payment plugins wait for. */
function tellPlugins(
	form: HTMLFormElement,
	productId: number,
	variation: Variation | null
) {
	emit( 'vitrin:variation-changed', { form, productId, variation } );
	const box = jQueryOn( form.querySelector( '.single_variation' ) ?? form );
	jQueryOn( form )?.trigger(
		variation ? 'found_variation' : 'reset_data',
		variation ? [ variation ] : []
	);
	box?.trigger(
		variation ? 'show_variation' : 'hide_variation',
		variation ? [ variation, variation.vitrin.canBuy ] : []
	);
	jQueryOn( form )?.trigger( 'woocommerce_variation_has_changed' );
}

export function trackChoice(
	root: HTMLElement,
	form: HTMLFormElement,
	data: ProductData,
	showNotices: ShowNotices
) {
	// A plugin's field named "id" would shadow the property.
	const formId = form.getAttribute( 'id' ) ?? '';
	const pickers = pickersOf( form );
	const isOnPage = root.dataset.place === 'page';
	let shown: FormState | undefined;

	/** The newest choice. The store hears of it a frame later. */
	let current: Choice = [];

	function paintChoice( choice: Choice ) {
		const options = optionsOf( data, choice );
		current = choice;
		pickers.forEach( ( picker, at ) =>
			paintPicker(
				picker,
				choice[ at ] ?? NONE,
				options[ at ] ?? [],
				data.deselectUnavailable
			)
		);
		form.querySelector( '.vitrin-form__clear' )?.toggleAttribute(
			'hidden',
			choice.every( ( value ) => value === NONE )
		);
		form.querySelector( '[name=variation_id]' )?.setAttribute(
			'value',
			String( findVariation( data, choice )?.id ?? 0 )
		);
	}

	function paintDetails( { choice, variation, isLoading }: FormState ) {
		const found = findVariation( data, choice );
		showImage(
			root,
			data.productId,
			imageOf( data, choice ),
			variation?.image
		);
		paintFacts( root, formId, {
			facts: isLoading ? undefined : ( variation?.vitrin ?? data.facts ),
			isChosen: !! found,
			thumbnail: variation?.image?.gallery_thumbnail_src,
			isSoldOut: variation
				? ! variation.vitrin.canBuy
				: !! found?.isSoldOut,
			options: pickers
				.map( ( picker, at ) =>
					labelIn( picker, choice[ at ] ?? NONE )
				)
				.filter( Boolean )
				.join( ', ' ),
		} );
		if ( ! isLoading && ( variation || shown ) ) {
			tellPlugins( form, data.productId, variation );
		}
	}

	const stop = subscribe( () => {
		const state = select( productsStore ).getForm( formId );
		if ( ! form.isConnected ) {
			stop();
		} else if ( state?.choice === current && state !== shown ) {
			paintDetails( state );
			shown = state;
		}
	}, productsStore );

	function setChoice( choice: Choice ) {
		dispatch( productsStore )
			.choose(
				formId,
				choice,
				data.productId,
				findVariation( data, choice )?.id ?? 0
			)
			.catch( ( error ) =>
				showNotices( [ { kind: 'error', text: messageOf( error ) } ] )
			);
	}

	function pick( choice: Choice ) {
		showNotices( [] );
		paintChoice( choice );
		// The swatches answer first. The request, the gallery and the address would hold that frame up.
		window.requestAnimationFrame( () =>
			setTimeout( () => {
				setChoice( choice );
				if ( isOnPage ) {
					showChoiceInAddress( data, choice );
				}
			} )
		);
	}

	pickers.forEach( ( picker, at ) => {
		picker.root.addEventListener( 'change', ( { target } ) =>
			pick(
				choose(
					data,
					current,
					at,
					target === picker.list
						? picker.list.selectedIndex - 1
						: pickedIn( picker )
				)
			)
		);
		const clearIfChosen = ( event: Event ) => {
			const isChosen =
				event.target === picker.radios[ current[ at ] ?? NONE ];
			if ( data.clearOnReselect && isChosen ) {
				pick( choose( data, current, at, NONE ) );
			}
			return data.clearOnReselect && isChosen;
		};
		picker.root.addEventListener( 'click', clearIfChosen );
		picker.root.addEventListener( 'keydown', ( event ) => {
			// A tooltip must be dismissable where it stands.
			picker.root.classList.toggle(
				'vitrin-picker-field--quiet',
				event.key === 'Escape'
			);
			if ( event.key === ' ' && clearIfChosen( event ) ) {
				event.preventDefault();
			}
		} );
		picker.root.addEventListener( 'pointerleave', () =>
			picker.root.classList.remove( 'vitrin-picker-field--quiet' )
		);
	} );

	// A page cache may have ignored the address, and the shopper may have been quicker than this script.
	const address = isOnPage
		? window.location.href
		: root.closest< HTMLElement >( '[data-address]' )?.dataset.address;
	const asked = choiceIn( data, address ?? '' );
	const initial = pickers.reduce< Choice >(
		( choice, picker, at ) => {
			const picked = pickedIn( picker );
			const wasPrinted =
				picker.list.options[ picked + 1 ]?.defaultSelected ||
				picked === NONE;
			const value =
				wasPrinted && asked[ at ] !== NONE
					? ( asked[ at ] ?? NONE )
					: picked;
			return value === NONE ? choice : choose( data, choice, at, value );
		},
		pickers.map( () => NONE )
	);
	paintChoice( initial );
	if (
		data.variation &&
		data.variation.variation_id === findVariation( data, initial )?.id
	) {
		dispatch( productsStore ).setForm( formId, {
			choice: initial,
			variation: data.variation,
			isLoading: false,
		} );
	} else {
		setChoice( initial );
	}

	return {
		clear() {
			( pickers[ 0 ]?.radios[ 0 ] ?? pickers[ 0 ]?.list )?.focus();
			pick( pickers.map( () => NONE ) );
		},
	};
}
