/** The browser's half of `includes/platform/Markup/DeferredMedia.php`. */

const ATTRIBUTE = 'vitrin-deferred';

const heldBy = ( element: Element ): Record< string, string > =>
	JSON.parse( element.getAttribute( ATTRIBUTE ) ?? '{}' );

export function wakeMedia( root: Element ): void {
	for ( const element of root.querySelectorAll( `[${ ATTRIBUTE }]` ) ) {
		const held = heldBy( element );
		if ( element instanceof HTMLScriptElement ) {
			// A script that the parser has passed does not run again.
			const script = document.createElement( 'script' );
			element.removeAttribute( ATTRIBUTE );
			for ( const { name, value } of element.attributes ) {
				script.setAttribute( name, value );
			}
			// The browser empties the attribute of a nonce, and keeps its value in the property.
			script.nonce = element.nonce;
			element.replaceWith( Object.assign( script, held ) );
			continue;
		}
		// A frame that is given an address in place adds an entry to the history, which Back would then go through.
		const target =
			element instanceof HTMLIFrameElement
				? ( element.cloneNode() as Element )
				: element;
		Object.entries( held ).forEach( ( [ name, value ] ) =>
			target.setAttribute( name, value )
		);
		if ( target !== element ) {
			element.replaceWith( target );
		}
		element.closest< HTMLMediaElement >( 'audio, video' )?.load();
	}
}

/** Stops whatever is playing. */
export function restMedia( root: Element ): void {
	root.querySelectorAll< HTMLMediaElement >( 'audio, video' ).forEach(
		( player ) => player.pause()
	);
	root.querySelectorAll( `iframe[${ ATTRIBUTE }]` ).forEach( ( frame ) => {
		const idle = frame.cloneNode() as Element;
		idle.removeAttribute( 'src' );
		frame.replaceWith( idle );
	} );
}
