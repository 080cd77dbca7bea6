/** Shows a choice wherever it appears: in the form, and in the blocks that follow it. */
import { htmlToText } from '../../shared/html-to-text';
import type { Facts } from '../../shared/product';
import { setLimits } from '../quantity/enhance-quantity';

const CART_AREA = 'woocommerce-variation-add-to-cart';
const PRICES = [ 'price', 'lowestPrice', 'unitPrice' ] as const;

type Shown = {
	/** Undefined while they are on their way. The old ones stay meanwhile, dimmed. */
	facts: Facts | undefined;
	isChosen: boolean;
	isSoldOut: boolean;
	options: string;
	thumbnail: string | undefined;
};

/** A plugin's markup may bring a script of its own, which runs as it would in WooCommerce's form. */
export function setHtml(
	element: Element | null | undefined,
	html: string
): void {
	if ( element && element.innerHTML !== html ) {
		element.replaceChildren(
			document.createRange().createContextualFragment( html )
		);
	}
}

export function paintFacts(
	root: HTMLElement,
	formId: string,
	{ facts, isChosen, isSoldOut, options, thumbnail }: Shown
): void {
	const scopes = [
		root,
		...document.querySelectorAll( `[data-form="${ formId }"]` ),
	];
	const all = ( selector: string ) =>
		scopes.flatMap( ( scope ) => [
			...scope.querySelectorAll< HTMLElement >( selector ),
		] );
	const showText = ( name: string, text: string ) =>
		all( `[data-shows=${ name }]` ).forEach( ( element ) => {
			if ( element.textContent !== text ) {
				element.textContent = text;
			}
		} );

	showText( 'options', options );
	PRICES.flatMap( ( name ) => all( `[data-shows=${ name }]` ) ).forEach(
		( element ) =>
			element.classList.toggle( 'vitrin-price--stale', ! facts )
	);
	for ( const button of all( '[data-vitrin-action="product:submit"]' ) ) {
		button.setAttribute( 'aria-disabled', String( isSoldOut ) );
		// Payment plugins read the state of the button from WooCommerce's classes.
		button.classList.toggle( 'disabled', isSoldOut || ! isChosen );
		button.classList.toggle( 'wc-variation-selection-needed', ! isChosen );
		button.classList.toggle( 'wc-variation-is-unavailable', isSoldOut );
	}
	for ( const { classList } of all( `.${ CART_AREA }` ) ) {
		classList.toggle( `${ CART_AREA }-enabled`, isChosen && ! isSoldOut );
		classList.toggle( `${ CART_AREA }-disabled`, isSoldOut || ! isChosen );
	}
	if ( ! facts ) {
		return;
	}
	for ( const name of [ ...PRICES, 'stock', 'description' ] as const ) {
		all( `[data-shows=${ name }]` ).forEach( ( element ) =>
			setHtml( element, facts[ name ] )
		);
	}
	for ( const image of all( '.vitrin-bar > img' ) ) {
		image.dataset.own ??= image.getAttribute( 'src' ) ?? '';
		image.removeAttribute( 'srcset' );
		image.setAttribute( 'src', thumbnail ?? image.dataset.own );
	}
	showText( 'sku', facts.sku );
	showText(
		'announcement',
		isChosen
			? htmlToText(
					facts.price.replace(
						/<span class="screen-reader-text">.*?<\/span>/g,
						''
					)
				)
			: ''
	);
	root.querySelectorAll< HTMLInputElement >( '[name=quantity]' ).forEach(
		( input ) => setLimits( input, facts )
	);
}
