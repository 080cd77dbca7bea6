import { useEffect, useRef } from '@wordpress/element';

/** Focuses the element when it appears in an open dialog whose focused control has just gone. */
export function useStrayFocus< Target extends HTMLElement >() {
	const ref = useRef< Target >( null );
	useEffect( () => {
		const element = ref.current;
		const page = element?.ownerDocument;
		if (
			element?.closest( 'dialog[open]' ) &&
			page?.activeElement === page?.body
		) {
			element.focus();
		}
	}, [] );
	return ref;
}
