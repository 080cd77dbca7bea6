/** The documents of a product or brand, chosen in WordPress's media library. See `FieldControl.php`. */
import { __, sprintf } from '@wordpress/i18n';
import { chooseMedia } from '../choose-media';
import './product-fields.scss';

function enhance( input: HTMLInputElement, add: HTMLButtonElement ): void {
	const titles: string[] = JSON.parse( input.dataset.titles ?? '[]' );
	const ids = input.value.split( ',' ).map( Number );
	const chosen = new Map(
		titles.map( ( title, index ) => [ ids[ index ], title ] )
	);
	const list = document.createElement( 'span' );
	add.before( list );

	function row( id: number | undefined, title: string ): HTMLElement {
		const remove = document.createElement( 'button' );
		remove.type = 'button';
		remove.className = 'button-link button-link-delete';
		remove.textContent = __( 'Remove', 'vitrin' );
		/* translators: %s: a product's name. */
		remove.ariaLabel = sprintf( __( 'Remove %s', 'vitrin' ), title );
		remove.addEventListener( 'click', () => {
			chosen.delete( id );
			paint();
			add.focus();
		} );

		const element = document.createElement( 'span' );
		element.className = 'vitrin-documents__row';
		element.append( title, remove );
		return element;
	}

	function paint(): void {
		input.value = [ ...chosen.keys() ].join( ',' );
		list.replaceChildren(
			...[ ...chosen ].map( ( [ id, title ] ) => row( id, title ) )
		);
	}

	add.addEventListener( 'click', () =>
		chooseMedia(
			{ title: __( 'Add documents', 'vitrin' ), multiple: 'add' },
			( files ) => {
				files.forEach( ( file ) => chosen.set( file.id, file.title ) );
				paint();
			}
		)
	);
	paint();
}

for ( const field of document.querySelectorAll( '.vitrin-documents' ) ) {
	const input = field.querySelector( 'input' );
	const add = field.querySelector( 'button' );
	if ( input && add ) {
		enhance( input, add );
	}
}
