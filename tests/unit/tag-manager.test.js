const loads = () => document.querySelectorAll( 'script[src*="gtm.js"]' ).length;
const order = () =>
	window.dataLayer.flatMap( ( entry ) => entry.event ?? entry[ 0 ] ?? [] );
const DEFAULTS = [ 'consent', 'default', {} ];

function open( { needsConsent = false, head = '' } = {} ) {
	const tracking = {
		dataLayer: 'dataLayer',
		container: 'GTM-TEST123',
		needsConsent,
	};
	document.head.innerHTML = `<script id="vitrin-config" type="application/json">${ JSON.stringify( { tracking } ) }</script>${ head }`;
	window.dataLayer = [];
	jest.resetModules();
	return {
		...require( '../../src/tracking/tag-manager' ),
		...require( '../../src/tracking/data-layer' ),
	};
}

afterEach( () => {
	delete window.wp_has_consent;
	delete window.waitfor_consent_hook;
	delete window.wp_consent_type;
} );

it( 'starts after the site’s consent defaults, and before the events that were waiting', async () => {
	const { loadTagManager, reportSearch } = open();
	reportSearch( 'hat' );
	window.dataLayer.push( DEFAULTS );
	await loadTagManager();
	await loadTagManager();

	expect( [ order(), loads() ] ).toEqual( [
		[ 'consent', 'gtm.js', 'search' ],
		1,
	] );
} );

it( 'waits for defaults that an optimiser holds back', async () => {
	const { loadTagManager } = open( {
		head: `<script id="held" type="later/javascript">gtag( 'consent', 'default', {} )</script>`,
	} );
	const done = loadTagManager();
	expect( loads() ).toBe( 0 );

	document.getElementById( 'held' ).remove();
	window.dataLayer.push( DEFAULTS );
	await done;
	expect( order() ).toEqual( [ 'consent', 'gtm.js' ] );
} );

it( 'does not take the Consent API’s yes for consent until the consent type is known', async () => {
	const { loadTagManager } = open( { needsConsent: true } );
	await loadTagManager();
	Object.assign( window, {
		wp_has_consent: () => true,
		waitfor_consent_hook: '1',
	} );
	await loadTagManager();
	expect( loads() ).toBe( 0 );

	window.wp_consent_type = 'optout';
	await loadTagManager();
	expect( loads() ).toBe( 1 );
} );

it( 'leaves a container that the site loads itself', async () => {
	const { loadTagManager } = open( {
		head: '<script src="https://www.googletagmanager.com/gtm.js?id=GTM-TEST123"></script>',
	} );
	await loadTagManager();

	expect( [ order(), loads() ] ).toEqual( [ [], 1 ] );
} );
