/** Fetches a stylesheet that a lean page has left out, once markup that needs it arrives. See `ClassicStyles.php`. */
document
	.querySelectorAll< HTMLElement >( '[data-vitrin-style]' )
	.forEach( ( place ) => {
		const { vitrinStyle: href, media, neededBy } = place.dataset;
		if ( ! neededBy ) {
			return;
		}
		const needsIt = ( node: Node ) =>
			node instanceof Element &&
			( node.matches( neededBy ) || node.querySelector( neededBy ) );

		const observer = new MutationObserver( ( records ) =>
			check(
				records.flatMap( ( { attributeName, target, addedNodes } ) =>
					attributeName ? target : [ ...addedNodes ]
				)
			)
		);
		function check( nodes: Node[] ) {
			if ( nodes.some( needsIt ) ) {
				observer.disconnect();
				// In its own place, so that the theme's styles still override it.
				place.replaceWith(
					Object.assign( document.createElement( 'link' ), {
						rel: 'stylesheet',
						href,
						media,
					} )
				);
			}
		}
		observer.observe( document.body, {
			subtree: true,
			childList: true,
			attributeFilter: [ 'class' ],
		} );
		check( [ document.body ] );
	} );
