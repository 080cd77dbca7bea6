import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import {
	cpSync,
	existsSync,
	mkdirSync,
	readFileSync,
	rmSync,
	writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';

const SITE = process.env.VITRIN_SITE;

// Compiling WordPress is most of the time that a line of PHP takes, so the result is kept on disk.
const OPCACHE = join( SITE, '.opcache' );
const COMPILED = [
	'enable_cli=1',
	'file_cache_only=1',
	`file_cache=${ OPCACHE }`,
].flatMap( ( setting ) => [ '-d', `opcache.${ setting }` ] );
mkdirSync( OPCACHE, { recursive: true } );

/** The server side of one test. On SQLite it has a database of its own: see tests/support/isolate.php. */
export class Shop {
	id = process.env.VITRIN_ISOLATE ? randomUUID().replaceAll( '-', '' ) : '';
	folder = join( SITE, 'wp-content/database', this.id );

	constructor() {
		mkdirSync( this.folder, { recursive: true } );
		if ( this.id ) {
			cpSync( join( SITE, 'wp-content/database/template' ), this.folder, {
				recursive: true,
			} );
		}
	}

	/** Runs PHP in the site and gives what it returns. It can use `$input` and tests/support/shop.php. */
	async php( code, input = null, env = {} ) {
		const file = join( this.folder, `run-${ randomUUID() }.php` );
		writeFileSync(
			file,
			`<?php require '${ resolve( 'tests/support/shop.php' ) }'; kses_remove_filters();
			echo json_encode( ( function ( $input ) { ${ code } } )( json_decode( $args[0], true ) ) );`
		);
		const { stdout } = await promisify( execFile )(
			process.env.VITRIN_PHP || 'php',
			[
				...COMPILED,
				'tools/shop/eval.php',
				file,
				JSON.stringify( input ),
			],
			{
				env: { ...process.env, ...env, VITRIN_TEST: this.id },
			}
		);
		return JSON.parse( stdout );
	}

	/** Adds code to the site, as another plugin would. */
	plugin( code ) {
		writeFileSync(
			join( this.folder, `plugin-${ randomUUID() }.php` ),
			`<?php ${ code }`
		);
	}

	ownMustUsePlugins() {
		cpSync(
			join( SITE, 'wp-content/mu-plugins' ),
			join( this.folder, 'mu-plugins' ),
			{ recursive: true }
		);
	}

	options( options ) {
		return this.php(
			'foreach ( $input as $name => $value ) { update_option( $name, $value ); }',
			options
		);
	}

	/** Publishes a page and gives its path. `{{sku}}` stands for that product's ID. */
	page( content ) {
		return this.php(
			`$content = preg_replace_callback( '/"?\\{\\{([\\w-]+)\\}\\}"?/', fn( $mark ) => id_of( $mark[1] ), $input );
			$id = wp_insert_post( wp_slash( [ 'post_type' => 'page', 'post_title' => 'Test', 'post_status' => 'publish', 'post_content' => $content ] ) );
			return wp_make_link_relative( get_permalink( $id ) );`,
			content
		);
	}

	/** A page with these products in a grid, and whatever else is given. */
	gridPage( skus, more = '' ) {
		return this.page(
			block( 'product-grid', {
				kind: 'handpicked',
				productIds: skus.map( ( sku ) => `{{${ sku }}}` ),
				cardStyle: 'classic',
			} ) + more
		);
	}

	/** Puts WooCommerce's shortcodes on the cart and checkout pages. */
	useClassicCheckout() {
		return this.php(
			`foreach ( [ 'cart', 'checkout' ] as $name ) { wp_update_post( [ 'ID' => wc_get_page_id( $name ), 'post_content' => "<!-- wp:shortcode -->[woocommerce_$name]<!-- /wp:shortcode -->" ] ); }`
		);
	}

	/** Replaces the header's blocks. */
	header( content ) {
		return this.php(
			`wp_update_post( wp_slash( [ 'ID' => get_block_template( 'twentytwentyfive//header', 'wp_template_part' )->wp_id, 'post_content' => $input ] ) );`,
			content
		);
	}

	/** Each line of an order as its name, quantity and visible data. */
	orderLines( id ) {
		return this.php(
			`return array_values( array_map(
				fn( $line ) => implode( ' | ', [ $line->get_product()->get_title(), $line->get_quantity(), ...array_map( fn( $meta ) => trim( html_entity_decode( wp_strip_all_tags( $meta->display_value ) ) ), array_values( $line->get_all_formatted_meta_data() ) ) ] ),
				wc_get_order( $input )->get_items()
			) );`,
			id
		);
	}

	/** Puts these blocks between the header and footer of the product template. */
	productTemplate( content ) {
		return this.php(
			`wp_update_post( wp_slash( [ 'ID' => get_block_template( 'twentytwentyfive//single-product' )->wp_id, 'post_content' => $input ] ) );`,
			`<!-- wp:template-part {"slug":"header","tagName":"header"} /--><!-- wp:group {"tagName":"main","layout":{"type":"constrained"}} --><main class="wp-block-group"><!-- wp:post-title {"level":1} /-->${ content }</main><!-- /wp:group -->`
		);
	}

	/** What PHP has logged since the last call. */
	takeLog() {
		const file = this.id
			? join( this.folder, 'debug.log' )
			: join( SITE, 'wp-content/debug.log' );
		const log = existsSync( file ) ? readFileSync( file, 'utf8' ) : '';
		rmSync( file, { force: true } );
		return log;
	}
}

export const block = ( name, attributes = {} ) =>
	`<!-- wp:vitrin/${ name } ${ JSON.stringify( attributes ) } /-->`;
