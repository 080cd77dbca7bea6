/** Fills the grids of recently viewed products. The loader fetches this only for a shopper who has viewed some. */
import { __ } from '@wordpress/i18n';
import { packMasonry } from '../../shared/masonry';
import { changeList, followList, readList } from '../../shared/stored-lists';
import { fetchBlock } from '../../store/api/fetch-cards';
import './recently-viewed.scss';

/** The IDs that each grid shows or has asked for, joined. */
const grids = new Map< HTMLElement, string >();

const gridOf = ( control: HTMLElement ) =>
	control.closest< HTMLElement >( '[data-block]' );

function idsFor( { dataset: { own, same } }: HTMLElement ) {
	// The page's own product, in every language.
	const left = `${ own } ${ same }`.split( ' ' ).map( Number );
	return readList( 'viewed' )
		.map( ( { id } ) => id )
		.filter( ( id ) => ! left.includes( id ) );
}

function show( grid: HTMLElement, html: string ) {
	grid.innerHTML = html;
	grid.hidden = ! html;
	grid.querySelectorAll(
		'.vitrin-masonry:not(.vitrin-masonry--packed)'
	).forEach( packMasonry );
	window.vitrin.scan( grid );
}

/** Puts a sentence in the grid's place. */
function say( grid: HTMLElement, text: string ) {
	const line = document.createElement( 'p' );
	line.className = 'vitrin-viewed-note';
	line.tabIndex = -1;
	line.textContent = text;
	grid.replaceChildren( line );
	grid.hidden = false;
	return line;
}

function offerRetry( grid: HTMLElement ) {
	const button = document.createElement( 'button' );
	button.type = 'button';
	button.className = 'vitrin-text-button';
	button.dataset.vitrinAction = 'recently-viewed:retry';
	button.textContent = __( 'Try again', 'vitrin' );
	say(
		grid,
		__( 'Your recently viewed products could not be loaded.', 'vitrin' )
	).append( ' ', button );
}

async function fill( grid: HTMLElement ) {
	const ids = idsFor( grid );
	if ( grids.get( grid ) === ids.join() ) {
		return;
	}
	grids.set( grid, ids.join() );
	const reply = ids.length
		? await fetchBlock( grid, ids ).catch( () => null )
		: { html: '', gone: [] as number[] };
	// The list has changed meanwhile, and a newer answer is on its way.
	if ( grids.get( grid ) !== ids.join() ) {
		return;
	}
	if ( ! reply ) {
		grids.set( grid, 'failed' );
		offerRetry( grid );
		return;
	}
	show( grid, reply.html );
	changeList(
		'viewed',
		[],
		readList( 'viewed' ).filter( ( { id } ) => reply.gone.includes( id ) )
	);
	grids.set(
		grid,
		ids.filter( ( id ) => ! reply.gone.includes( id ) ).join()
	);
}

function fillAll() {
	// A tab behind catches up when it is shown, rather than ask once for each product that is opened meanwhile.
	if ( ! document.hidden ) {
		[ ...grids.keys() ].forEach( fill );
	}
}

followList( 'viewed', fillAll );

window.vitrin.define( 'recently-viewed', {
	mount: fill,
	actions: {
		clear( button ) {
			const grid = gridOf( button );
			changeList( 'viewed', [], readList( 'viewed' ) );
			if ( grid ) {
				grids.set( grid, '' );
				say(
					grid,
					__(
						'Your recently viewed products were cleared.',
						'vitrin'
					)
				).focus();
			}
			fillAll();
		},
		async retry( button ) {
			const grid = gridOf( button );
			if ( grid ) {
				await fill( grid );
				grid.querySelector( 'button' )?.focus();
			}
		},
	},
} );
