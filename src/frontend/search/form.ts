/** What the search form holds, and where it leads. */
import { dispatch } from '@wordpress/data';
import { searchStore } from '../../store/search';
import { navigate } from '../overlay/history';
import { leaveToResultsPage, sendTally } from './tally';

const SHORTEST = 3;

/** Scripts without spaces have whole words of one or two characters. */
const UNSPACED = /[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]/;

export const isEnough = ( text: string ) =>
	[ ...text ].length >= SHORTEST || UNSPACED.test( text );

export function categoryOf( form: HTMLFormElement ): string {
	// A theme’s copy of the form may have 0 for all categories.
	const value = form.querySelector( 'select' )?.value ?? '0';
	return value === '0' ? '' : value;
}

/** The results page for some words, with the form's other fields. “All categories” is not sent. */
export function resultsUrl( form: HTMLFormElement, query: string ): string {
	const url = new URL( form.action );
	new FormData( form ).forEach( ( value, name ) =>
		url.searchParams.set( name, String( value ) )
	);
	url.searchParams.set( 's', query );
	if ( ! categoryOf( form ) ) {
		url.searchParams.delete( 'product_cat' );
	}
	return url.href;
}

export function leaveFor( url: string, query: string ): void {
	dispatch( searchStore ).remember( query );
	if ( new URL( url ).searchParams.has( 's' ) ) {
		leaveToResultsPage( query );
	}
	sendTally();
	navigate( url );
}
