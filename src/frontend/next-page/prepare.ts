/**
 * Prerenders the product that the pointer or the keyboard has come to rest on. The page's own rule only prefetches, and
 * later: whether a prerender is safe depends on the scripts that have come since the page was made.
 */
import { cookieHash } from '../../shared/cart-summary';
import { closest } from '../../shared/clicks';
import { afterPaint } from '../../shared/motion';
import { nonceOf } from '../../shared/nonce';

export type Rule = {
	/** The condition of the page's own rule. */
	where: object;
	/** The patterns of addresses that may only be prefetched. */
	notRendered: string[];
	safeScripts: string[];
};

const POINTER_REST = 50;

/** Longer than a step of someone who is only passing by. */
const KEY_REST = 400;

/** As long as the browser keeps a prefetch. It would keep a prerendered page, and its price, for ever. */
const FRESH_FOR = 5 * 60 * 1000;

/** An inline script has no address to be known by, but one that counts views usually sends a beacon. */
function mayPrerender( { safeScripts }: Rule ): boolean {
	const beacons = (
		performance.getEntriesByType(
			'resource'
		) as PerformanceResourceTiming[]
	 ).filter( ( { initiatorType } ) => initiatorType === 'beacon' );

	return [
		...[ ...document.scripts ].map( ( { src } ) => src ),
		...beacons.map( ( { name } ) => name ),
	].every(
		( url ) =>
			! url || safeScripts.some( ( safe ) => url.startsWith( safe ) )
	);
}

/** The browser decides whether the address is allowed, by the same condition as for the page's own rule. */
function rulesFor( link: HTMLAnchorElement, rule: Rule ) {
	const chosen = {
		selector_matches: `[href="${ CSS.escape( link.getAttribute( 'href' ) ?? '' ) }"]`,
	};
	const now = ( ...more: object[] ) => [
		{
			where: { and: [ rule.where, chosen, ...more ] },
			eagerness: 'immediate',
		},
	];
	return {
		prefetch: now(),
		prerender: mayPrerender( rule )
			? now(
					{ not: { href_matches: rule.notRendered } },
					{
						not: {
							selector_matches: '.no-prerender, .no-prerender a',
						},
					}
				)
			: [],
	};
}

export function prepareProducts( links: string, rule: Rule ): void {
	let prepared: { href: string; rules: HTMLElement } | undefined;
	let resting: number | undefined;
	let ageing: number | undefined;

	/** WordPress's class takes every link out of the rules for a moment, and the browser drops what it has fetched. */
	async function forget() {
		clearTimeout( resting );
		prepared?.rules.remove();
		prepared = undefined;
		document.body.classList.add( 'no-prefetch' );
		await afterPaint();
		document.body.classList.remove( 'no-prefetch' );
	}

	function prepare( link: HTMLAnchorElement | null ) {
		if ( link && link.href !== prepared?.href ) {
			const rules = document.createElement( 'script' );
			rules.type = 'speculationrules';
			rules.nonce = nonceOf();
			rules.text = JSON.stringify( rulesFor( link, rule ) );
			prepared?.rules.remove();
			prepared = { href: link.href, rules };
			document.head.append( rules );
			clearTimeout( ageing );
			ageing = window.setTimeout( forget, FRESH_FOR );
		}
	}

	function afterRest( rest: number, find: () => HTMLAnchorElement | null ) {
		clearTimeout( resting );
		resting = window.setTimeout( () => prepare( find() ), rest );
	}

	// A finger that moves is scrolling. The page's own rule prefetches as soon as it touches a link.
	document.addEventListener( 'pointermove', ( event ) => {
		if ( event.pointerType !== 'touch' ) {
			afterRest( POINTER_REST, () => closest( event, links ) );
		}
	} );
	document.addEventListener( 'keyup', () =>
		afterRest( KEY_REST, () =>
			document.querySelector(
				`${ links }:is(:focus,[aria-selected=true])`
			)
		)
	);

	// A theme may print the cart into the page. In another tab or on another page, the shopper may also log in.
	let cart = cookieHash();
	new PerformanceObserver( () => {
		if ( cart !== cookieHash() ) {
			cart = cookieHash();
			forget();
		}
	} ).observe( { type: 'resource' } );
	window.addEventListener( 'blur', forget );
	document.addEventListener(
		'visibilitychange',
		() => document.hidden && forget()
	);
}
