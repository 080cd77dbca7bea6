/** False when the shopper asks for a new tab, a window or a download, or another script took the click. */
export function isPlainClick( event: MouseEvent ): boolean {
	return ! (
		event.defaultPrevented ||
		event.button ||
		event.metaKey ||
		event.ctrlKey ||
		event.shiftKey ||
		event.altKey
	);
}

export function closest< Found extends HTMLElement >(
	event: Event,
	selector: string
): Found | null {
	return event.target instanceof Element
		? event.target.closest< Found >( selector )
		: null;
}

/** The element that a link such as `#size-guide` points to. */
export function linkedElement( link: Element ): HTMLElement | null {
	return document.getElementById(
		link.getAttribute( 'href' )?.slice( 1 ) ?? ''
	);
}
