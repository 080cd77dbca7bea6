/** Makes the links of `templates/tabs.php` into tabs, and opens whatever a link points into. */
import { closest } from '../../shared/clicks';
import { foldReviewForm, openReviewForm } from './review-form';

const tabsIn = ( root: Element | null ) => [
	...( root?.querySelectorAll< HTMLElement >( '.vitrin-tabs__tab' ) ?? [] ),
];
const panelOf = ( tab: HTMLElement ) =>
	document.getElementById( tab.id.replace( 'tab-title-', 'tab-' ) );

function select( chosen: HTMLElement ) {
	for ( const tab of tabsIn( chosen.parentElement ) ) {
		tab.classList.toggle( 'is-open', tab === chosen );
		tab.setAttribute( 'aria-selected', String( tab === chosen ) );
		tab.tabIndex = tab === chosen ? 0 : -1;
		panelOf( tab )?.classList.toggle( 'is-open', tab === chosen );
	}
}

function onKeyDown( event: KeyboardEvent, tabs: HTMLElement[] ) {
	const at = tabs.indexOf( event.target as HTMLElement );
	const forward = tabs[ 0 ]?.matches( ':dir(rtl)' ) ? -1 : 1;
	const targets: Record< string, number > = {
		ArrowRight: at + forward,
		ArrowLeft: at - forward,
		Home: 0,
		End: -1,
		' ': at,
	};
	const target = targets[ event.key ];
	const next =
		target === undefined ? undefined : tabs.at( target % tabs.length );
	if ( next && ! event.altKey && ! event.metaKey ) {
		event.preventDefault();
		next.focus();
		select( next );
	}
}

function reveal( root: HTMLElement, hash: string ) {
	const target =
		hash.length > 1 ? document.getElementById( hash.slice( 1 ) ) : null;
	if ( ! target || ! root.contains( target ) ) {
		return;
	}
	const tab = tabsIn( root ).find(
		( each ) => each === target || panelOf( each )?.contains( target )
	);
	if ( tab ) {
		select( tab );
	}
	target.closest( 'details' )?.setAttribute( 'open', '' );
	if ( target.closest( '#review_form_wrapper' ) ) {
		openReviewForm();
	}
	target.scrollIntoView();
}

/** The reviews block shows a page at a time, so the review that a link names may have to be fetched. */
function findReview( marker: HTMLElement ) {
	const { hash } = window.location;
	if (
		/^#(li-)?comment-\d+$/.test( hash ) &&
		! document.querySelector( hash )
	) {
		window.vitrin.load( 'reviews' ).then(
			( { actions } ) => actions?.find?.( marker ),
			() => marker.parentElement?.scrollIntoView()
		);
	}
}

function mount( root: HTMLElement ) {
	if ( 'moreReviews' in root.dataset ) {
		findReview( root );
		window.addEventListener( 'hashchange', () => findReview( root ) );
		return;
	}
	const tabs = tabsIn( root );
	const list = tabs[ 0 ]?.parentElement;
	list?.setAttribute( 'role', 'tablist' );
	list?.addEventListener( 'keydown', ( event ) => onKeyDown( event, tabs ) );
	for ( const tab of tabs ) {
		const panel = panelOf( tab );
		tab.setAttribute( 'role', 'tab' );
		tab.setAttribute( 'aria-controls', panel?.id ?? '' );
		panel?.setAttribute( 'role', 'tabpanel' );
		panel?.setAttribute( 'aria-labelledby', tab.id );
		panel?.setAttribute( 'tabindex', '0' );
	}
	tabs.filter( ( tab ) => tab.matches( '.is-open' ) ).forEach( select );
	foldReviewForm( root );

	reveal( root, window.location.hash );
	window.addEventListener( 'hashchange', () =>
		reveal( root, window.location.hash )
	);
	// A second click on the same link changes no hash.
	document.addEventListener( 'click', ( event ) => {
		const link = closest< HTMLAnchorElement >(
			event,
			'a[href*="#"]:not(.vitrin-tabs__tab)'
		);
		if ( link?.href === window.location.href ) {
			reveal( root, link.hash );
		}
	} );
}

window.vitrin.define( 'tabs', { mount, actions: { select } } );
