import { emit } from '../shared/events';
import { forDataLayer, round } from './items';
import type { Ecommerce, Item } from './items';
import { settings } from './settings';

const MOST_ITEMS = 200;

/** Cards that come into view together go in one event. */
const GATHER = 200;

let seen: Item[] = [];
let timer: ReturnType< typeof setTimeout > | undefined;

const ours = new WeakSet< object >();
export const isOurs = ( entry: object ) => ours.has( entry );

export const layer = () =>
	( ( window as unknown as Record< string, object[] | undefined > )[
		settings.dataLayer
	] ??= [] );

export function logFault( error: unknown ): void {
	// eslint-disable-next-line no-console -- A tracking fault is for the developer, and must not reach the shopper.
	console.warn( 'Vitrin tracking skipped an event:', error );
}

function append( entry: object ) {
	ours.add( entry );
	layer().push( entry );
}

function push( entry: { event: string } ) {
	append( entry );
	emit( 'vitrin:tracked', entry );
}

function pushItems( event: string, ecommerce: Ecommerce, more?: object ) {
	const items = ecommerce.items.map( forDataLayer );
	const value = round(
		ecommerce.value ??
			items.reduce(
				( sum, { price, quantity = 1 } ) => sum + price * quantity,
				0
			)
	);
	const entry = {
		event,
		ecommerce: {
			currency: settings.currency,
			...ecommerce,
			value,
			items: items.slice( 0, MOST_ITEMS ),
		},
		...more,
	};

	append( { ecommerce: null } );
	push( entry );
}

export function reportSeen(): void {
	while ( seen[ 0 ] ) {
		const list = seen[ 0 ].item_list_name;
		const items = seen
			.filter( ( item ) => item.item_list_name === list )
			.sort( ( a, b ) => ( a.index ?? 0 ) - ( b.index ?? 0 ) )
			.slice( 0, settings.batch );
		seen = seen.filter( ( item ) => ! items.includes( item ) );
		pushItems( 'view_item_list', { item_list_name: list, items } );
	}
}

export function noteSeen( item: Item ): void {
	seen.push( item );
	clearTimeout( timer );
	timer = setTimeout( reportSeen, GATHER );
}

export function report(
	event: string,
	ecommerce: Ecommerce,
	more?: object
): void {
	reportSeen();
	if ( ecommerce.items.length ) {
		pushItems( event, ecommerce, more );
	}
}

export function reportSearch( term: string ): void {
	// GA4 must get no personal data, and shoppers do paste e-mail addresses into a search field.
	const entry = {
		event: 'search',
		search_term: term.replace( /\S+@\S+/g, '[email]' ),
	};
	push( entry );
}
