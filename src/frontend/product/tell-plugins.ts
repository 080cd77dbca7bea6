/** The jQuery events of WooCommerce's variation form, which add-on and express payment plugins wait for. */
import { htmlToText } from '../../shared/html-to-text';
import { jQueryOn } from '../../shared/jquery';
import type { Variation } from '../../shared/product';

const ATTRIBUTE_ROW = '.woocommerce-product-attributes-item';

let isTelling = false;

/** True while we fire one of these events, so that our own listeners do not take it for a plugin's. */
export const isOurEvent = () => isTelling;

function trigger(
	target: Element | null,
	events: string[],
	args: unknown[] = []
) {
	for ( const event of target ? events : [] ) {
		isTelling = true;
		try {
			jQueryOn( target as Element )?.trigger( event, args );
		} catch ( error ) {
			// jQuery lets a listener's error through, and the form must go on working.
			window.reportError( error );
		} finally {
			isTelling = false;
		}
	}
}

/**
 * Fires the ready event. WooCommerce passes its form object with it, so we pass one with the same data
 * fields.
 */
export function tellReady( form: HTMLFormElement ): void {
	const find = ( selector: string ) => jQueryOn( form )?.find( selector );
	trigger(
		form,
		[ 'wc_variation_form' ],
		[
			{
				$form: jQueryOn( form ),
				$product: jQueryOn( form.closest( '.product' ) ?? form ),
				$attributeFields: find( '.variations select' ),
				$singleVariation: find( '.single_variation' ),
				$singleVariationWrap: find( '.single_variation_wrap' ),
				$resetVariations: find( '.reset_variations' ),
				variationData: false,
				useAjax: true,
			},
		]
	);
}

/** The shopper has picked something. Its details are not known yet. */
export function tellPicked(
	form: HTMLFormElement,
	changedLists: Element[]
): void {
	changedLists.forEach( ( list ) => trigger( list, [ 'change' ] ) );
	trigger( form, [
		'woocommerce_variation_select_change',
		'check_variations',
	] );
}

/** WooCommerce's own SKU, weight and size elsewhere on the page follow the choice. */
function paintMeasures( form: HTMLFormElement, variation: Variation | null ) {
	const values = {
		'.product_meta .sku:not([data-shows])': variation?.sku,
		[ `.product_weight, ${ ATTRIBUTE_ROW }--weight ${ ATTRIBUTE_ROW }__value` ]:
			variation?.weight && variation.weight_html,
		[ `.product_dimensions, ${ ATTRIBUTE_ROW }--dimensions ${ ATTRIBUTE_ROW }__value` ]:
			variation?.dimensions_html,
	};
	for ( const [ selector, html ] of Object.entries( values ) ) {
		form.closest( '.product' )
			?.querySelectorAll< HTMLElement >( selector )
			.forEach( ( element ) => {
				element.dataset.own ??= element.textContent ?? '';
				element.textContent = html
					? htmlToText( html )
					: element.dataset.own;
			} );
	}
}

/**
 * Fires the events for the outcome of a choice, and paints it in the right order. With a variation we paint
 * first, so that plugins can overwrite it. Without one we paint last, because plugins then restore stale
 * markup.
 */
export function tellOutcome(
	form: HTMLFormElement,
	variation: Variation | null,
	paint: () => void
): void {
	const box = form.querySelector( '.single_variation' ) ?? form;
	trigger( form, [
		'update_variation_values',
		'woocommerce_update_variation_values',
	] );
	if ( ! variation ) {
		trigger( form, [ 'reset_data', 'reset_image' ] );
	}
	paint();
	paintMeasures( form, variation );
	trigger( form.querySelector( '[name=variation_id]' ), [ 'change' ] );
	if ( variation ) {
		trigger( form, [ 'found_variation' ], [ variation ] );
		trigger(
			box,
			[ 'show_variation' ],
			[ variation, variation.vitrin.canBuy ]
		);
	} else {
		trigger( box, [ 'hide_variation' ] );
	}
	trigger( form, [ 'woocommerce_variation_has_changed' ] );
}
