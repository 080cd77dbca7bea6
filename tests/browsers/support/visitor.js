import { writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { Key } from 'selenium-webdriver';
import BrowsingContext from 'selenium-webdriver/bidi/browsingContext';

/** A file of the shop's that runs no script. */
const QUIET_PAGE = '/readme.html';

/** Runs in the page: the elements that show, and whose text or label has these words. */
function findShown( selector, words ) {
	return [ ...document.querySelectorAll( selector ) ].filter(
		( element ) =>
			element.checkVisibility( { visibilityProperty: true } ) &&
			`${ element.ariaLabel ?? '' } ${ element.textContent }`
				.replace( /\s+/g, ' ' )
				.includes( words )
	);
}

/** Runs in the page: the middle of an element once it has come to rest there, with nothing on top of it. */
async function aimAt( element ) {
	const middle = () => {
		const { x, y, width, height } = element.getBoundingClientRect();
		return [ x + width / 2, y + height / 2 ].map( Math.round );
	};
	const isHit = () =>
		( element.closest( 'label' ) ?? element ).contains(
			document.elementFromPoint( ...middle() )
		);
	if ( ! isHit() ) {
		element.scrollIntoView( { block: 'center', behavior: 'instant' } );
	}
	const before = middle();
	await new Promise( window.requestAnimationFrame );
	await new Promise( window.requestAnimationFrame );
	const isMoving = document
		.getAnimations()
		.some(
			( { effect, playState, transitionProperty } ) =>
				transitionProperty &&
				playState === 'running' &&
				effect.target.contains( element )
		);
	return ! isMoving && isHit() && `${ before }` === `${ middle() }`
		? before
		: null;
}

/** What a shopper sees and does, through WebDriver. Clicks and keys are the browser's own, not a script's. */
export class Visitor {
	constructor( driver, link, shopUrl ) {
		Object.assign( this, { driver, link, shopUrl } );
	}

	/** Sets the size of the page, as opposed to that of the window. */
	async resize( size ) {
		const { driver } = this;
		const inner = () =>
			this.run( () => ( {
				width: window.innerWidth,
				height: window.innerHeight,
			} ) );
		if ( ( await driver.getCapabilities() ).get( 'webSocketUrl' ) ) {
			const tab = await BrowsingContext( driver, {
				browsingContextId: await driver.getWindowHandle(),
			} );
			await tab.setViewport( size.width, size.height );
		} else {
			const frame = driver.manage().window();
			const [ outer, had ] = [ await frame.getRect(), await inner() ];
			await frame.setRect( {
				width: size.width + outer.width - had.width,
				height: size.height + outer.height - had.height,
			} );
		}
		await expect.poll( inner ).toEqual( size );
	}

	/** On a busy machine, WebKit's driver may answer while the page before is still shown. */
	async visit( path ) {
		await this.leaveBy( () => this.driver.get( this.shopUrl + path ) );
	}

	/** Takes a step that replaces the page, and waits until the new one has loaded. */
	async leaveBy( step ) {
		await this.run( () => ( window.isLeft = true ) );
		await step();
		await this.expect( () => ! window.isLeft && document.readyState ).toBe(
			'complete'
		);
	}

	/** Runs a function in the page. */
	run( work, ...args ) {
		return this.driver.executeScript( work, ...args );
	}

	/** An `expect` that asks the page until the answer fits. The page may be replaced meanwhile. */
	expect( work, ...args ) {
		return expect.poll( () => this.run( work, ...args ).catch( String ), {
			intervals: [ 100, 250 ],
		} );
	}

	/** Waits for the first such element that shows. */
	async find( selector, words = '' ) {
		let found;
		await expect( async () => {
			[ found ] = await this.run( findShown, selector, words );
			expect( found, `${ selector } “${ words }”` ).toBeDefined();
		} ).toPass( { intervals: [ 100, 250 ], timeout: 30000 } );
		return found;
	}

	expectNo( selector, words = '' ) {
		return this.expect( findShown, selector, words ).toEqual( [] );
	}

	/** Moves the pointer to an element, and gives that place. */
	async point( selector, words ) {
		let place;
		await expect( async () => {
			place = await this.run( aimAt, await this.find( selector, words ) );
			expect( place, `${ selector } can be reached` ).not.toBeNull();
		} ).toPass( { intervals: [ 50 ], timeout: 30000 } );
		const [ x, y ] = place;
		await this.driver.actions().move( { x, y, duration: 0 } ).perform();
		return { x, y };
	}

	async click( selector, words ) {
		await this.point( selector, words );
		await this.driver.actions().press().release().perform();
	}

	press( ...keys ) {
		return this.driver
			.actions()
			.sendKeys( ...keys )
			.perform();
	}

	/** Types over a field's text. */
	async type( selector, text ) {
		await this.click( selector );
		await this.run( () => document.activeElement.select() );
		await this.press( text );
	}

	expectFocus( selector ) {
		return this.expect(
			( wanted ) =>
				document.activeElement.matches( wanted ) ||
				document.activeElement.cloneNode().outerHTML,
			selector
		).toBe( true );
	}

	expectAddress( path ) {
		return this.expect(
			() => document.readyState === 'complete' && location.href
		).toBe( this.shopUrl + path );
	}

	/** The driver's own Back waits for a page to load, which an overlay's entry never does. */
	back( steps = 1 ) {
		return this.run(
			( count ) => void setTimeout( () => history.go( -count ) ),
			steps
		);
	}

	/** Waits until no overlay is open, and its history entry has been given back. */
	async expectNoOverlay() {
		await this.expectNo( 'dialog' );
		await this.expect( () => !! history.state?.vitrinOverlay ).toBe(
			false
		);
	}

	async escape() {
		await this.press( Key.ESCAPE );
		await this.expectNoOverlay();
	}

	/** Holds back the answers to matching requests. `asked` resolves at the first. */
	hold( pattern ) {
		let release, onAsked;
		const released = new Promise( ( resolve ) => ( release = resolve ) );
		const asked = new Promise( ( resolve ) => ( onAsked = resolve ) );
		const others = this.link.hold;
		this.link.hold = ( path ) => {
			if ( ! pattern.test( path ) ) {
				return others?.( path );
			}
			onAsked();
			return released;
		};
		return { asked, release };
	}

	async screenshot( file ) {
		writeFileSync( file, await this.driver.takeScreenshot(), 'base64' );
	}

	/** Leaves the shop, forgets all that it stored, and gives the errors since the last time. */
	async leave() {
		await this.visit( QUIET_PAGE );
		const noted = await this.run( () => {
			const { testErrors = '' } = window.sessionStorage;
			window.sessionStorage.clear();
			localStorage.clear();
			return testErrors;
		} );
		await this.driver.manage().deleteAllCookies();
		return [
			...noted.split( '\n' ).filter( Boolean ),
			...this.link.requests
				.splice( 0 )
				.filter( ( { status } ) => status >= 400 )
				.map( ( { status, path } ) => `${ status } ${ path }` ),
		];
	}
}
