import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const paragraph = ( html ) =>
	`<!-- wp:paragraph --><p>${ html }</p><!-- /wp:paragraph -->`;

export const around = ( name, attributes, inner ) =>
	`<!-- wp:vitrin/${ name } ${ JSON.stringify( attributes ) } -->${ inner }<!-- /wp:vitrin/${ name } -->`;

export const spacer = ( height ) =>
	`<!-- wp:html --><div style="height:${ height }px"></div><!-- /wp:html -->`;

/** Takes the header off the page template. Playwright's clock breaks the script of WordPress's navigation block. */
export const withoutHeader = ( shop ) =>
	shop.php(
		`wp_update_post( [ 'ID' => get_block_template( 'twentytwentyfive//page' )->wp_id, 'post_content' => '<!-- wp:group {"tagName":"main"} --><main class="wp-block-group"><!-- wp:post-title {"level":1} /--><!-- wp:post-content /--></main><!-- /wp:group -->' ] );`
	);

/** Answers a path with today's HTML from now on, as a page cache would. Gives that HTML. */
export async function cachePage( page, path ) {
	const body = await ( await page.request.get( path ) ).text();
	await page.route(
		( url ) => url.pathname + url.search === path,
		( route ) =>
			route.fulfill( { body, contentType: 'text/html; charset=utf-8' } )
	);
	return body;
}

/** Stops the server's clock at a time. */
export function setServerTime( shop, time ) {
	const file = join( shop.folder, 'now.txt' );
	if ( ! existsSync( file ) ) {
		shop.plugin(
			`add_filter( 'vitrin_now', fn() => strtotime( file_get_contents( '${ file }' ) ) );`
		);
	}
	writeFileSync( file, time );
}

/** Adds up layout shifts in `window.shift`. */
export const watchShifts = ( page ) =>
	page.addInitScript( () => {
		window.shift = 0;
		new window.PerformanceObserver( ( list ) =>
			list
				.getEntries()
				.forEach( ( { value } ) => ( window.shift += value ) )
		).observe( { type: 'layout-shift' } );
	} );

/** The theme's fonts move the header as they arrive, and the browser reports that a frame or two later. */
export const forgetFontShifts = ( page ) =>
	page.evaluate( async () => {
		await document.fonts.ready;
		for ( let frame = 0; frame < 3; frame++ ) {
			await new Promise( window.requestAnimationFrame );
		}
		window.shift = 0;
	} );

/** Waits until what mounts on an idle page has been fetched, with a clock that is installed and running. */
export async function loaded( page, feature ) {
	await page.evaluate( ( name ) => window.vitrin.load( name ), feature );
	await page.evaluate(
		() => new Promise( ( resolve ) => setTimeout( resolve, 700 ) )
	);
}
