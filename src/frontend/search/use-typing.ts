import { useDispatch } from '@wordpress/data';
import { useEffect, useState } from '@wordpress/element';
import { searchStore } from '../../store/search';
import { categoryOf, isEnough } from './form';

const PAUSE = 120;

/** Asks for suggestions as the shopper types, and gives what is in the field. */
export function useTyping(
	input: HTMLInputElement,
	form: HTMLFormElement
): string {
	const [ text, setText ] = useState( input.value.trim() );
	const { suggest, clear } = useDispatch( searchStore );

	useEffect( () => {
		const listeners = new AbortController();
		let timer: ReturnType< typeof setTimeout > | undefined;

		function follow( event?: Event ) {
			clearTimeout( timer );
			// A half-composed word is not what will be searched for. Phone keyboards, though, compose every word.
			if (
				event instanceof InputEvent &&
				event.isComposing &&
				! window.matchMedia( '(pointer: coarse)' ).matches
			) {
				return;
			}

			const query = input.value.trim();
			setText( query );
			if ( isEnough( query ) ) {
				timer = setTimeout(
					() => suggest( query, categoryOf( form ) ),
					PAUSE
				);
			} else {
				clear();
			}
		}

		// A change of category is an `input` too.
		form.addEventListener( 'input', follow, listeners );
		input.addEventListener( 'compositionend', follow, listeners );
		input.addEventListener( 'focus', follow, listeners );
		if ( input.matches( ':focus' ) ) {
			follow();
		}

		return () => {
			listeners.abort();
			clearTimeout( timer );
		};
	}, [ input, form, suggest, clear ] );

	return text;
}
