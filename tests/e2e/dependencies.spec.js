import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support';

// The types that the source is checked against are newer than the oldest WordPress and WooCommerce that it runs on.

const read = ( folder, pattern ) =>
	readdirSync( folder, { recursive: true } )
		.filter( ( file ) => pattern.test( file ) )
		.map( ( file ) => readFileSync( join( folder, file ), 'utf8' ) )
		.join( '\n' );

/** Each name that is imported from a package which is not bundled, as a path from `window`. */
const importedNames = () =>
	[
		...[ 'blocks', 'src' ]
			.map( ( folder ) => read( folder, /(?<!\.test)\.tsx?$/ ) )
			.join( '\n' )
			.matchAll(
				/^import (?:\w+, )?\{([^}]*)\} from '@(wordpress|woocommerce)\/(?!icons)([\w-]+)'/gm
			),
	].flatMap( ( [ , names, scope, name ] ) =>
		[ ...names.matchAll( /(?:^|,)\s*(?!type )(\w+)/g ) ].map(
			( [ , imported ] ) => [
				scope === 'wordpress' ? 'wp' : 'wc',
				name.replace( /-(\w)/g, ( _, letter ) => letter.toUpperCase() ),
				imported,
			]
		)
	);

test( 'WordPress and WooCommerce have every script, export and block that Vitrin uses', async ( {
	admin,
	page,
	shop,
	shopper,
} ) => {
	const handles = new Set(
		read( 'build', /^assets\.php$/ ).match(
			/(?<=")(wp|wc|react)-[a-z-]+(?=")/g
		)
	);
	const blocks = await shop.php(
		`$ours = array_filter( WP_Block_Patterns_Registry::get_instance()->get_all_registered(), fn( $pattern ) => str_starts_with( $pattern['name'], 'vitrin/' ) );
		preg_match_all( '#<!-- wp:([\\w/-]+)#', implode( array_column( $ours, 'content' ) ), $found );
		$is_known = fn( $name ) => WP_Block_Type_Registry::get_instance()->is_registered( str_contains( $name, '/' ) ? $name : "core/$name" );
		return array_combine( $found[1], array_map( $is_known, $found[1] ) );`
	);
	const names = importedNames();
	expect( handles ).toContain( 'wc-store-data' );
	expect( names ).toContainEqual( [ 'wp', 'blockEditor', 'useBlockProps' ] );
	expect( blocks ).toHaveProperty( 'woocommerce/breadcrumbs' );

	await shopper.logIn();
	await admin.createNewPost( { postType: 'page' } );

	const missing = await page.evaluate(
		( wanted ) => [
			...wanted.handles.filter(
				// The admin joins some scripts into one file.
				( handle ) =>
					! document.querySelector(
						`#${ handle }-js, [src*=load-scripts][src*=${ handle }]`
					)
			),
			...wanted.names
				.filter(
					( [ scope, name, imported ] ) =>
						window[ scope ][ name ]?.[ imported ] === undefined
				)
				.map( ( path ) => path.join( '.' ) ),
		],
		{ handles: [ ...handles ], names }
	);
	expect( [
		...missing,
		...Object.keys( blocks ).filter( ( name ) => ! blocks[ name ] ),
	] ).toEqual( [] );
} );
