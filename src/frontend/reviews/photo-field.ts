/** Shows the chosen photos, lets the reviewer add and remove some, and refuses at once what the server would. */
import { __, sprintf } from '@wordpress/i18n';
import { propsOf } from '../../shared/island-props';

type Limits = {
	most: number;
	bytes: number;
	refusals: Record< 'count' | 'size' | 'type', string >;
};

function thumbnail( file: File, onRemove: () => void ): HTMLElement {
	const image = Object.assign( new Image(), {
		alt: '',
		src: URL.createObjectURL( file ),
	} );
	image.onload = image.onerror = () => URL.revokeObjectURL( image.src );

	const button = Object.assign( document.createElement( 'button' ), {
		type: 'button',
		onclick: onRemove,
	} );
	button.setAttribute(
		'aria-label',
		sprintf(
			/* translators: %s: a file's name. */
			__( 'Remove the photo %s', 'vitrin' ),
			file.name
		)
	);

	const item = document.createElement( 'li' );
	item.append( image, button );
	return item;
}

export function enhancePhotoField( form: HTMLFormElement ): void {
	const field = form.querySelector< HTMLElement >(
		'.vitrin-review-form__photos'
	);
	const input = field?.querySelector( 'input' );
	if ( ! field || ! input ) {
		return;
	}
	const { most, bytes, refusals } = propsOf< Limits >( field );
	let chosen: File[] = [];

	const faultOf = ( file: File, before: File[] ) =>
		( ! input.accept.split( ',' ).includes( file.type ) &&
			refusals.type ) ||
		( file.size > bytes && refusals.size ) ||
		( before.length >= most && refusals.count );

	const keep = ( files: File[], faults: string[] = [] ) => {
		const transfer = new DataTransfer();
		files.forEach( ( file ) => transfer.items.add( file ) );
		input.files = transfer.files;
		chosen = files;

		field
			.querySelector( '[role=alert]' )
			?.replaceChildren( faults.join( '\n' ) );
		field.querySelector( 'ul' )?.replaceChildren(
			...files.map( ( file ) =>
				thumbnail( file, () => {
					keep( chosen.filter( ( each ) => each !== file ) );
					input.focus();
				} )
			)
		);
	};

	// The browser replaces the choice each time, and a phone's camera gives one photo at a time.
	const add = () => {
		const files = [ ...chosen ];
		const faults: string[] = [];
		for ( const file of input.files ?? [] ) {
			const fault = faultOf( file, files );
			const isKnown = files.some(
				( { name, size } ) => name === file.name && size === file.size
			);
			if ( ! isKnown && fault ) {
				faults.push( `${ file.name }: ${ fault }` );
			} else if ( ! isKnown ) {
				files.push( file );
			}
		}
		keep( files, faults );
	};

	input.addEventListener( 'change', add );
	form.addEventListener( 'reset', () => keep( [] ) );
	add();
}
