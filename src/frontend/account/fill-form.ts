import { makeLoginTabs } from '../../shared/login-tabs';
import { renewNonces } from '../../shared/nonce';
import type { Reply } from './login-api';

const TYPED = 'input:not([type=hidden])';
const loaded = new Set< string >();

/**
 * Runs the form's scripts in order, each file once. Inserted as markup, they would run in the order they
 * download.
 */
function runScripts( html: string ) {
	const form = new window.DOMParser().parseFromString( html, 'text/html' );
	[ ...renewNonces( form ).scripts ].reduce(
		( before, { attributes, src, text } ) =>
			before.then(
				() =>
					new Promise< unknown >( ( resolve ) => {
						const script = Object.assign(
							document.createElement( 'script' ),
							{ text, onload: resolve, onerror: resolve }
						);
						[ ...attributes ].forEach( ( { name, value } ) =>
							script.setAttribute( name, value )
						);
						if ( ! loaded.has( src ) ) {
							document.body.append( script );
						}
						if ( ! src || loaded.has( src ) ) {
							resolve( null );
						} else {
							loaded.add( src );
						}
					} )
			),
		Promise.resolve< unknown >( null )
	);
}

/** Puts a fresh form in the place of the last, with what was typed in that. */
export function fillForm(
	holder: HTMLElement,
	{ html = '', scripts = '' }: Reply
): void {
	const typed = [ ...holder.querySelectorAll< HTMLInputElement >( TYPED ) ];
	const tab = [ ...holder.querySelectorAll( '[role=tab]' ) ].findIndex(
		( { ariaSelected } ) => ariaSelected === 'true'
	);

	holder.innerHTML = html;
	holder.querySelectorAll< HTMLInputElement >( TYPED ).forEach( ( field ) => {
		const old = typed.find(
			( { id, name } ) => id === field.id && name === field.name
		);
		if ( old && field.type !== 'file' ) {
			Object.assign( field, { value: old.value, checked: old.checked } );
		}
	} );
	makeLoginTabs( holder, Math.max( 0, tab ) );
	runScripts( html + scripts );
}
