import { useEffect, useState } from '@wordpress/element';

/** So that a click on a suggestion lands before the list goes. */
const BLUR_DELAY = 200;

type Options = {
	input: HTMLInputElement;
	listId: string;
	/** The options' IDs. The choice starts over when they change. */
	ids: string[];
	/** In a panel the list stays whatever has focus. */
	isPinned: boolean;
};

/** Makes the server's field an ARIA combobox. Focus stays in it throughout. */
export function useCombobox( { input, listId, ids, isPinned }: Options ) {
	const [ isWanted, setIsWanted ] = useState( input.matches( ':focus' ) );
	const [ activeId, setActiveId ] = useState( '' );
	const isOpen = isPinned || isWanted;
	const active = isOpen ? ids.indexOf( activeId ) : -1;
	const isExpanded = isOpen && ids.length > 0;

	useEffect( () => {
		input.setAttribute( 'role', 'combobox' );
		input.setAttribute( 'aria-autocomplete', 'list' );
		input.setAttribute( 'aria-controls', listId );
		input.setAttribute( 'aria-expanded', `${ isExpanded }` );
		if ( active < 0 ) {
			input.removeAttribute( 'aria-activedescendant' );
		} else {
			input.setAttribute( 'aria-activedescendant', activeId );
			document
				.getElementById( activeId )
				?.scrollIntoView( { block: 'nearest' } );
		}
	}, [ input, listId, isExpanded, active, activeId ] );

	useEffect( () => {
		const listeners = new AbortController();
		let timer: ReturnType< typeof setTimeout > | undefined;
		const open = () => {
			clearTimeout( timer );
			setIsWanted( true );
			setActiveId( '' );
		};

		for ( const name of [ 'focus', 'input', 'click' ] ) {
			input.addEventListener( name, open, listeners );
		}
		input.addEventListener(
			'blur',
			() =>
				( timer = setTimeout(
					() => setIsWanted( false ),
					BLUR_DELAY
				) ),
			listeners
		);
		return () => listeners.abort();
	}, [ input ] );

	useEffect( () => {
		function onKeyDown( event: KeyboardEvent ) {
			// Leave the keys to an input method while it composes. Safari signals that only by key code 229.
			if ( event.isComposing || event.keyCode === 229 ) {
				return;
			}

			const step = { ArrowDown: 1, ArrowUp: -1 }[ event.key ];
			if ( step ) {
				// The arrow keys cycle through the options and the field itself.
				const stops = ids.length + 1;
				setActiveId(
					ids[ ( ( active + 1 + step + stops ) % stops ) - 1 ] ?? ''
				);
				setIsWanted( true );
			} else if ( event.key === 'Enter' && active >= 0 ) {
				document.getElementById( activeId )?.click();
			} else if ( event.key === 'Escape' && isWanted && ! isPinned ) {
				setIsWanted( false );
			} else {
				return;
			}
			event.preventDefault();
		}

		input.addEventListener( 'keydown', onKeyDown );
		return () => input.removeEventListener( 'keydown', onKeyDown );
	} );

	return { isOpen, activeId: active < 0 ? '' : activeId };
}
