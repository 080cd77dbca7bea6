/** How the shopper wants the archive shown. It lives on the root element, so that CSS has it from the first paint. */
import { siteName } from './site-name';

/** Each preference's key in local storage, its attribute and its values. */
const PREFERENCES = {
	display: [ 'display', 'data-vitrin-display', [ 'grid', 'small', 'list' ] ],
	sidebar: [ 'vitrin_filters', 'data-vitrin-filters', [ 'shown', 'hidden' ] ],
} as const;

export const WIDE = '(min-width: 992px)';

const root = document.documentElement;
const sidebar = () =>
	document.querySelector( '.vitrin-filters[data-layout=sidebar]' );

export const hasSidebar = () =>
	!! sidebar() && window.matchMedia( WIDE ).matches;

export const isSidebarShown = () =>
	( root.dataset.vitrinFilters ??
		( sidebar()?.hasAttribute( 'data-closed' ) ? 'hidden' : 'shown' ) ) ===
	'shown';

export function restorePreferences(): void {
	for ( const [ key, attribute, values ] of Object.values( PREFERENCES ) ) {
		try {
			// Plain text rather than JSON, as the Goya theme stored `display`.
			const stored = window.localStorage.getItem( siteName( key ) );
			const value = values.find( ( each ) => each === stored );
			if ( value ) {
				root.setAttribute( attribute, value );
			}
		} catch {
			// Blocked storage leaves the defaults.
		}
	}
}

export function prefer( name: keyof typeof PREFERENCES, value: string ): void {
	const [ key, attribute ] = PREFERENCES[ name ];
	root.setAttribute( attribute, value );
	paintViewControls();
	try {
		window.localStorage.setItem( siteName( key ), value );
	} catch {
		// It still holds for this page.
	}
}

export function paintViewControls(): void {
	document
		.querySelectorAll< HTMLButtonElement >(
			'.vitrin-toolbar__displays button'
		)
		.forEach( ( button ) => {
			button.ariaPressed = `${ button.value === ( root.dataset.vitrinDisplay ?? 'grid' ) }`;
		} );
	document
		.querySelectorAll( '.vitrin-filter-button' )
		.forEach( ( button ) => {
			button.role = 'button';
			button.ariaExpanded = hasSidebar() ? `${ isSidebarShown() }` : null;
			button.ariaHasPopup = hasSidebar() ? null : 'dialog';
		} );
}
