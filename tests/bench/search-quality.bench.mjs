import { php, verdict } from './measure.mjs';
import { queriesFor, wordsOf } from './search/queries.mjs';
import {
	MAGENTO,
	SWEDISH_FOODS,
	buildIndex,
	fill,
	switchPlugin,
} from './search/shop.mjs';

/** How each is set up, and the PHP that gives its first products for `$text`. The peers search all the fields that they can. */
const ENGINES = {
	Vitrin: {
		ask: `array_column( Vitrin\\Plugin::subject( Vitrin\\SearchBox\\SearchBoxSubject::class )->route->answer( $text, 0 )['suggestions'], 'id' )`,
	},
	WooCommerce: {
		ask: `( new WP_Query( [ 's' => $text, 'post_type' => 'product', 'orderby' => 'relevance', 'fields' => 'ids' ] ) )->posts`,
	},
	FiboSearch: {
		plugin: 'ajax-search-for-woocommerce/ajax-search-for-woocommerce.php',
		setUp: `update_option( 'dgwt_wcas_settings', array_fill_keys( preg_filter( '/^/', 'search_in_product_', [ 'content', 'excerpt', 'sku', 'attributes', 'tax_product_cat', 'tax_product_tag' ] ), 'on' ) );`,
		// It answers "nothing found" with the ID 0.
		ask: `array_filter( array_column( DGWT_WCAS()->nativeSearch->getSearchResults( $text, true, 'product-ids' )['suggestions'] ?? [], 'ID' ) )`,
	},
	Relevanssi: {
		plugin: 'relevanssi/relevanssi.php',
		setUp: `update_option( 'relevanssi_index_post_types', [ 'product' ] ); update_option( 'relevanssi_index_taxonomies_list', [ 'product_cat', 'pa_color' ] ); relevanssi_build_index( false, false, 100000 );`,
		ask: `( new WP_Query( [ 's' => $text, 'post_type' => 'product', 'relevanssi' => true, 'fields' => 'ids' ] ) )->posts`,
	},
};

// `VITRIN_PEERS=0` leaves the others out, for a quick run.
const engines = Object.entries( ENGINES ).slice(
	0,
	process.env.VITRIN_PEERS === '0' ? 1 : Infinity
);
const plain = ( name = '' ) =>
	wordsOf( name ).join( ' ' ) + ( name.match( /\d/g ) ?? '' );

for ( const [ title, catalogue, locale ] of [
	[ 'Magento’s sample products, in English', MAGENTO, 'en_US' ],
	[ 'Open Food Facts’ Swedish foods', SWEDISH_FOODS, 'sv_SE' ],
] ) {
	php(
		`add_filter( 'sanitize_option_WPLANG', fn() => $input, 99 ); update_option( 'WPLANG', $input );`,
		locale
	);
	const products = fill( catalogue );
	buildIndex();
	const names = new Map(
		products.map( ( { id, name } ) => [ id, plain( name ) ] )
	);
	const queries = queriesFor( products, locale, 150 );

	// Products that share a name are all wanted.
	const isRight = ( { kind, wanted }, ids ) =>
		wanted
			? ids
					.slice( 0, kind === 'exact title' ? 1 : 5 )
					.some(
						( id ) => names.get( Number( id ) ) === plain( wanted )
					)
			: ! ids.length;
	const table = {};
	const missed = [];
	for ( const [ name, { plugin, setUp, ask } ] of engines ) {
		if ( plugin ) {
			switchPlugin( plugin, true );
			php( setUp );
		}
		const answers = php(
			`return array_map( fn( $text ) => array_slice( ${ ask }, 0, 5 ), $input );`,
			queries.map( ( { text } ) => text )
		);
		if ( plugin ) {
			switchPlugin( plugin, false );
		}

		queries.forEach( ( query, at ) => {
			const row = ( table[ query.kind ] ??= {
				queries: queries.filter( ( { kind } ) => kind === query.kind )
					.length,
			} );
			const right = isRight( query, answers[ at ] );
			row[ name ] = ( row[ name ] ?? 0 ) + Number( right );
			if ( ! right && name === 'Vitrin' ) {
				missed.push(
					`${ query.kind }: “${ query.text }”${ query.wanted ? ` for ${ query.wanted }` : '' }`
				);
			}
		} );
	}

	const holds = Object.entries( table ).every(
		( [ kind, row ] ) =>
			row.Vitrin / row.queries >=
			( /exact|unrelated/.test( kind ) ? 1 : 0.95 )
	);
	console.log(
		`\n${ title }, ${ products.length } products. The wanted one is in the top 5 (target: 95%), an exact title is first, and an unrelated word finds nothing: ${ verdict( holds ) }`
	);
	for ( const row of Object.values( table ) ) {
		for ( const [ name ] of engines ) {
			row[ name ] =
				`${ Math.floor( ( 100 * row[ name ] ) / row.queries ) }%`;
		}
	}
	console.table( table );
	console.log( `Vitrin missed:\n  ${ missed.join( '\n  ' ) }` );
}
