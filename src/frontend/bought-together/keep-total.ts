/** Asks the server what the form's ticks and choices come to, and paints its answer in place. */
import { __, sprintf } from '@wordpress/i18n';
import { messageOf } from '../../store/api/errors';
import { fetchOffer } from '../../store/api/fetch-offer';
import type { Offer, Wishes } from '../../store/api/fetch-offer';
import type { ShowNotices } from '../product/FormNotices';
import { isChanged } from '../product/is-changed';

const FIELD = /^vitrin-together\[(\d+)\]\[(.+)\]$/;

function wishesIn( form: HTMLFormElement ): Wishes {
	const wishes: Wishes = {};
	new FormData( form ).forEach( ( value, name ) => {
		const [ , id, field ] = FIELD.exec( name ) ?? [];
		if ( id && field ) {
			( wishes[ id ] ??= {} )[ field ] = String( value );
		}
	} );
	return wishes;
}

const partOf = ( root: Element, name: string ) =>
	root.querySelector( `[data-part="${ name }"]` );

function paintRow( row: HTMLElement, item?: Offer[ 'items' ][ number ] ) {
	if ( ! item ) {
		partOf( row, 'obstacle' )?.replaceChildren(
			__( 'Not available', 'vitrin' )
		);
		return;
	}

	for ( const [ name, html ] of Object.entries( item.parts ) ) {
		const part = partOf( row, name );
		const fresh = document.createElement( 'template' );
		fresh.innerHTML = html;
		// A picture that is put in again would blink.
		const picture = part?.querySelector( 'img' )?.getAttribute( 'src' );
		if (
			name !== 'image' ||
			picture !== fresh.content.firstElementChild?.getAttribute( 'src' )
		) {
			part?.replaceChildren( fresh.content );
		}
	}
	row.querySelectorAll( 'select' ).forEach( ( list, at ) => {
		for ( const option of list.options ) {
			const { text } =
				item.pickers[ at ]?.options.find(
					( { value } ) => value === option.value
				) ?? option;
			if ( text !== option.text ) {
				option.text = text;
			}
		}
	} );
}

function paint( form: HTMLFormElement, { summary, items }: Offer ) {
	for ( const [ name, text ] of Object.entries( summary ) ) {
		partOf( form, name )?.replaceChildren( text );
	}
	form.querySelectorAll< HTMLElement >( '[data-id]' ).forEach( ( row ) =>
		paintRow(
			row,
			items.find( ( { id } ) => id === Number( row.dataset.id ) )
		)
	);
}

/** Gives the function that asks anew. It is quiet when the notices on show must stay. */
export function keepTotal( form: HTMLFormElement, showNotices: ShowNotices ) {
	const total = partOf( form, 'total' );
	let newest: AbortController | undefined;

	async function recount( { isQuiet = false } = {} ) {
		newest?.abort();
		const { signal } = ( newest = new AbortController() );
		total?.setAttribute( 'aria-busy', 'true' );
		if ( ! isQuiet ) {
			showNotices( [] );
		}

		try {
			const offer = await fetchOffer( wishesIn( form ), signal );
			signal.throwIfAborted();
			paint( form, offer );
		} catch ( error ) {
			if ( signal.aborted ) {
				return;
			}
			// What is on show is the sum of other choices.
			total?.replaceChildren( '–' );
			partOf( form, 'button' )?.replaceChildren(
				__( 'Add to cart', 'vitrin' )
			);
			if ( ! isQuiet ) {
				showNotices( [
					{
						kind: 'error',
						text: sprintf(
							/* translators: %s: an error message. */
							__(
								'The total could not be updated. %s',
								'vitrin'
							),
							messageOf( error )
						),
						action: {
							label: __( 'Try again', 'vitrin' ),
							run: recount,
						},
					},
				] );
			}
		}
		total?.removeAttribute( 'aria-busy' );
	}

	form.addEventListener( 'change', () => recount() );
	if ( isChanged( form ) ) {
		recount();
	}
	return recount;
}

export type Recount = ReturnType< typeof keepTotal >;
