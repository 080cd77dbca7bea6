/**
 * A Chromium of its own with one tab, driven through the DevTools protocol. Chromium prerenders only for a client that
 * attaches to the tab, and Playwright attaches to the page.
 */
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE = 30000;
const RETRY = 2000;

/** Waits until the test gives something, and gives that. A page that is being left may fail, or never answer. */
export async function until( test ) {
	const deadline = Date.now() + PATIENCE;
	let cause;
	while ( Date.now() < deadline ) {
		try {
			const result = await Promise.race( [
				test(),
				sleep( RETRY, false, { ref: false } ),
			] );
			if ( result ) {
				return result;
			}
		} catch ( error ) {
			cause = error;
		}
		await sleep( 50 );
	}
	throw new Error( `It never happened: ${ test }`, { cause } );
}

function launch() {
	const profile = mkdtempSync( join( tmpdir(), 'vitrin-chromium-' ) );
	const browser = spawn(
		process.env.VITRIN_CHROMIUM,
		[
			'--headless',
			'--no-sandbox',
			'--disable-dev-shm-usage',
			'--remote-debugging-pipe',
			'--enable-bfcache',
			'--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
			`--user-data-dir=${ profile }`,
		],
		{ stdio: [ 'ignore', 'ignore', 'ignore', 'pipe', 'pipe' ] }
	);
	const events = new EventEmitter().setMaxListeners( 0 );
	let lastId = 0;
	let rest = '';
	browser.stdio[ 4 ].setEncoding( 'utf8' ).on( 'data', ( chunk ) => {
		const texts = ( rest + chunk ).split( '\0' );
		rest = texts.pop();
		for ( const message of texts.map( ( text ) => JSON.parse( text ) ) ) {
			events.emit( `${ message.id ?? message.method }`, message );
		}
	} );

	async function send( method, params, sessionId ) {
		const id = ++lastId;
		browser.stdio[ 3 ].write(
			`${ JSON.stringify( { id, method, params, sessionId } ) }\0`
		);
		const [ { result, error } ] = await once( events, `${ id }`, {
			signal: AbortSignal.timeout( PATIENCE ),
		} );
		if ( error ) {
			throw new Error( `${ method }: ${ error.message }` );
		}
		return result;
	}

	return {
		send,
		on: ( name, listener ) =>
			events.on( name, ( { params } ) => listener( params ) ),
		async close() {
			await Promise.all( [
				once( browser, 'close' ),
				send( 'Browser.close' ),
			] );
			rmSync( profile, { recursive: true, maxRetries: 5 } );
		},
	};
}

/** @param {[ string, Object ][]} setUp Commands for each page of the tab, a prerendered one too, before it starts. */
export async function openTab( setUp ) {
	const { send, on, close } = launch();
	const pages = [];
	const errors = [];

	on( 'Target.attachedToTarget', ( { sessionId, targetInfo } ) => {
		if ( targetInfo.type === 'page' ) {
			pages.push( { ...targetInfo, sessionId } );
			for ( const [ method, params ] of [
				[ 'Page.enable' ],
				[ 'Runtime.enable' ],
				...setUp,
				[ 'Runtime.runIfWaitingForDebugger' ],
			] ) {
				// A prerendered page may be dropped before it has answered.
				send( method, params, sessionId ).catch( () => {} );
			}
		}
	} );
	on( 'Target.targetInfoChanged', ( { targetInfo } ) =>
		pages
			.filter( ( { targetId } ) => targetId === targetInfo.targetId )
			.forEach( ( page ) => ( page.subtype = targetInfo.subtype ) )
	);
	on( 'Target.detachedFromTarget', ( { sessionId } ) =>
		pages
			.filter( ( page ) => page.sessionId === sessionId )
			.forEach( ( page ) => ( page.subtype = 'gone' ) )
	);
	on( 'Runtime.exceptionThrown', ( { exceptionDetails } ) =>
		errors.push(
			exceptionDetails.exception?.description ?? exceptionDetails.text
		)
	);

	await send( 'Target.setDiscoverTargets', { discover: true } );
	const { targetId } = await send( 'Target.createTarget', {
		url: 'about:blank',
		forTab: true,
	} );
	const { sessionId } = await send( 'Target.attachToTarget', {
		targetId,
		flatten: true,
	} );
	await send(
		'Target.setAutoAttach',
		{ autoAttach: true, waitForDebuggerOnStart: true, flatten: true },
		sessionId
	);

	const pageOf = ( subtype ) =>
		pages.findLast( ( page ) => page.subtype === subtype );
	const sendTo = ( subtype ) => ( method, params ) =>
		send( method, params, pageOf( subtype ).sessionId );
	const runIn =
		( subtype ) =>
		async ( work, ...args ) => {
			const { result, exceptionDetails } = await sendTo( subtype )(
				'Runtime.evaluate',
				{
					expression: `(${ work })(...${ JSON.stringify( args ) })`,
					awaitPromise: true,
					returnByValue: true,
				}
			);
			if ( exceptionDetails ) {
				throw new Error( result.description );
			}
			return result.value;
		};
	await until( () => pageOf() );

	const tab = {
		errors,
		on,
		close,
		/** Sends a command to the page that is shown. */
		send: sendTo(),
		/** Runs a function in the page that is shown. */
		run: runIn(),
		runAhead: runIn( 'prerender' ),
		isPrerendering: () => !! pageOf( 'prerender' ),
		waitFor: ( work, ...args ) => until( () => tab.run( work, ...args ) ),
		async open( url ) {
			await tab.send( 'Page.navigate', { url } );
			await tab.arrive( url );
		},
		arrive: ( url ) =>
			tab.waitFor(
				( wanted ) =>
					window.location.href.endsWith( wanted ) &&
					document.readyState === 'complete',
				url
			),
		/** Scrolls to an element, and gives a point in its upper half. */
		find: ( selector ) =>
			tab.waitFor( ( wanted ) => {
				const element = document.querySelector( wanted );
				element.scrollIntoView( {
					block: 'center',
					behavior: 'instant',
				} );
				const { x, y, width, height } = element.getBoundingClientRect();
				return width && { x: x + width / 2, y: y + height * 0.4 };
			}, selector ),
		mouse: ( type, point ) =>
			tab.send( 'Input.dispatchMouseEvent', {
				type: `mouse${ type }`,
				...point,
				...( type !== 'Moved' && { button: 'left', clickCount: 1 } ),
			} ),
		async hover( selector ) {
			const point = await tab.find( selector );
			await tab.mouse( 'Moved', point );
			return point;
		},
		async click( selector ) {
			const point = await tab.hover( selector );
			await tab.mouse( 'Pressed', point );
			await tab.mouse( 'Released', point );
		},
	};
	return tab;
}
