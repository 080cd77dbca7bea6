/** The colour picker and the media library on an attribute's term screens. Both are WordPress's own. */
import { __ } from '@wordpress/i18n';
import { chooseMedia, type Attachment } from '../choose-media';
import './term-screen.scss';

type Admin = {
	jQuery: ( target: string | Document | ( () => void ) ) => {
		wpColorPicker: () => void;
		on: (
			event: string,
			listener: (
				event: unknown,
				reply: { responseText: string },
				settings: { data?: unknown }
			) => void
		) => void;
	};
};

const admin = window as unknown as Admin;
const field = document.querySelector( '.vitrin-term-image' );

function setImage( image?: Attachment ) {
	const input = field?.querySelector( 'input' );
	const preview = field?.querySelector< HTMLElement >(
		'.vitrin-term-preview'
	);
	if ( input && preview ) {
		input.value = String( image?.id ?? '' );
		preview.style.backgroundImage = image
			? `url("${ image.sizes?.thumbnail?.url ?? image.url }")`
			: '';
	}
}

field
	?.querySelector( '[data-remove]' )
	?.addEventListener( 'click', () => setImage() );
field?.querySelector( '[data-choose]' )?.addEventListener( 'click', () => {
	chooseMedia(
		{ title: __( 'Choose image', 'vitrin' ), library: { type: 'image' } },
		( [ image ] ) => setImage( image )
	);
} );

admin.jQuery( () => admin.jQuery( '.vitrin-term-color' ).wpColorPicker() );

// WordPress adds a term without leaving the page, and the next one must not inherit its look.
admin
	.jQuery( document )
	.on( 'ajaxSuccess', ( event, { responseText }, { data } ) => {
		if (
			String( data ).includes( 'action=add-tag' ) &&
			! responseText.includes( 'wp_error' )
		) {
			setImage();
			document
				.querySelectorAll< HTMLElement >( '#addtag .wp-picker-clear' )
				.forEach( ( button ) => button.click() );
		}
	} );
