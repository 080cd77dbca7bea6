/** Turns picks into the store's choice, and the store's choice into what the form shows. */
import { dispatch, select, subscribe } from '@wordpress/data';
import { emit } from '../../shared/events';
import type { ProductData } from '../../shared/product';
import { onTriggered } from '../../shared/triggered';
import {
	NONE,
	choose,
	findVariation,
	optionsOf,
} from '../../shared/variations';
import type { Choice } from '../../shared/variations';
import { messageOf } from '../../store/api/errors';
import { productsStore } from '../../store/products';
import type { FormState } from '../../store/products';
import { replaceUrl } from '../overlay/history';
import { choiceIn, withChoice } from './address';
import type { ShowNotices } from './FormNotices';
import { followStock } from './live-stock';
import { leadToPage } from './page-links';
import { paintFacts } from './paint-facts';
import { labelIn, listenTo, paintPicker, pickedIn, pickersOf } from './pickers';
import { showImages } from './show-images';
import { isOurEvent, tellOutcome, tellPicked, tellReady } from './tell-plugins';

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
	const address = isOnPage
		? window.location.href
		: ( root.closest< HTMLElement >( '[data-address]' )?.dataset.address ??
			'' );
	const stock = followStock( data, () => paintChoice( current ) );
	const tellFailure = ( error: unknown ) =>
		showNotices( [ { kind: 'error', text: messageOf( error ) } ] );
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
		showImages( root, data, choice, variation ).catch( tellFailure );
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
		if ( ! isOnPage ) {
			leadToPage( root, withChoice( data, choice, address ) );
		}
	}

	function show( state: FormState ) {
		const { variation, isLoading } = state;
		const isNews = ! isLoading && ( variation || shown );
		shown = state;
		if ( variation ) {
			stock.set( [ [ variation.variation_id, variation.vitrin.left ] ] );
		}
		if ( isNews ) {
			tellOutcome( form, variation, () => paintDetails( state ) );
			emit( 'vitrin:variation-changed', {
				form,
				productId: data.productId,
				variation,
			} );
		} else {
			paintDetails( state );
		}
	}

	const stop = subscribe( () => {
		const state = select( productsStore ).getForm( formId );
		if ( ! form.isConnected ) {
			stop();
		} else if ( state?.choice === current && state !== shown ) {
			show( state );
		}
	}, productsStore );

	const fetchDetails = ( choice: Choice ) =>
		dispatch( productsStore ).choose(
			formId,
			choice,
			data.productId,
			findVariation( data, choice )?.id ?? 0
		);

	function setChoice( choice: Choice ) {
		fetchDetails( choice ).catch( tellFailure );
	}

	function pick( choice: Choice ) {
		// Skip a select that the shopper or a plugin has set, since it has already fired its `change`.
		const lists = pickers
			.map( ( { list } ) => list )
			.filter( ( list, at ) => list.selectedIndex - 1 !== choice[ at ] );
		showNotices( [] );
		paintChoice( choice );
		// Paint the swatches first. The request, the gallery and the address would delay that frame.
		window.requestAnimationFrame( () =>
			setTimeout( () => {
				tellPicked( form, lists );
				setChoice( choice );
				stock.ask( choice );
				if ( isOnPage ) {
					replaceUrl(
						withChoice( data, choice, window.location.href )
					);
				}
			} )
		);
	}

	/** Plugins set the lists through jQuery, and ask for the form to be looked at again. */
	function followLists() {
		const listed = pickers.map( ( { list } ) =>
			Math.max( NONE, list.selectedIndex - 1 )
		);
		if (
			! isOurEvent() &&
			listed.some( ( value, at ) => value !== current[ at ] )
		) {
			pick( listed );
		}
	}

	function clear() {
		( pickers[ 0 ]?.radios[ 0 ] ?? pickers[ 0 ]?.list )?.focus();
		pick( pickers.map( () => NONE ) );
	}

	onTriggered( form, 'change check_variations', followLists );
	onTriggered( form, 'reload_product_variations', () => {
		dispatch( productsStore ).forget( data.productId );
		setChoice( current );
	} );
	// A plugin's own link in place of our button.
	form.querySelector(
		'.reset_variations:not(.vitrin-form__clear)'
	)?.addEventListener( 'click', ( event ) => {
		event.preventDefault();
		clear();
	} );

	pickers.forEach( ( picker, at ) =>
		listenTo(
			picker,
			( value ) => pick( choose( data, current, at, value ) ),
			() =>
				data.clearOnReselect
					? picker.radios[ current[ at ] ?? NONE ]
					: undefined
		)
	);

	// A page cache may have ignored the address, and the shopper may have been quicker than this script.
	const asked = choiceIn( data, address );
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
	tellReady( form );
	stock.ask( initial );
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

	return { clear, refresh: () => fetchDetails( current ) };
}
