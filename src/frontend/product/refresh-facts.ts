/** After a refusal, shows the stock of a simple product or a group's children as it is now. */
import { dispatch } from '@wordpress/data';
import { productsStore } from '../../store/products';
import { setLimits } from '../quantity/enhance-quantity';
import { paintFacts, setHtml } from './paint-facts';

export async function refreshFacts(
	root: HTMLElement,
	form: HTMLFormElement,
	productId: number
): Promise< void > {
	const [ facts, ...children ] =
		await dispatch( productsStore ).fetchFacts( productId );

	for ( const child of children ) {
		const row = form.querySelector( `[data-child="${ child.id }"]` );
		const input = row?.querySelector< HTMLInputElement >(
			'[name^="quantity["]'
		);
		setHtml( row?.querySelector( '[data-shows=childStock]' ), child.stock );
		if ( input ) {
			setLimits( input, { ...child, min: Number( input.min ) } );
		}
	}
	if ( facts && ! form.querySelector( '.vitrin-group' ) ) {
		paintFacts( root, form.getAttribute( 'id' ) ?? '', {
			facts,
			isChosen: true,
			isSoldOut: ! facts.canBuy,
			options: '',
			thumbnail: undefined,
		} );
	}
}
