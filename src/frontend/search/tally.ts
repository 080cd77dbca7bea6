/**
 * Tells the owner's report of the searches that end among the suggestions. The results page counts its own.
 * They are sent when the page is left, so that what was only typed on the way to a longer search is not counted.
 */
import { dispatch } from '@wordpress/data';
import { readConfig } from '../../shared/config';
import { searchStore } from '../../store/search';

/** Suggestions that have been on show this long have been read. */
export const READING_TIME = 2000;

let read: string[] = [];

const begins = ( start: string, whole: string ) =>
	whole.toLowerCase().startsWith( start.toLowerCase() );

/** Takes back a search that the results page will count, and the steps on the way to it. */
export function leaveToResultsPage( query: string ): void {
	read = read.filter( ( earlier ) => ! begins( earlier, query ) );
}

export function noteRead( query: string ): void {
	if ( ! read.some( ( earlier ) => begins( query, earlier ) ) ) {
		read = [
			...read.filter( ( earlier ) => ! begins( earlier, query ) ),
			query,
		];
	}
}

export function sendTally(): void {
	if ( readConfig().countsSearches ) {
		read.splice( 0 ).forEach( ( query ) =>
			dispatch( searchStore ).count( query )
		);
	}
}

document.addEventListener(
	'visibilitychange',
	() => document.hidden && sendTally()
);
