<?php
/**
 * Makes up English and Swedish products, and queries whose wanted product is known by construction.
 * It answers each by Vitrin's suggestions and by WooCommerce's search, and rolls everything back.
 */

declare(strict_types=1);

use Vitrin\Catalog\CatalogSubject;
use Vitrin\Indexing\IndexingSubject;
use Vitrin\Plugin;

// phpcs:disable WordPress.WP.AlternativeFunctions -- Only mt_rand() can be seeded.

mt_srand( 6 );
$GLOBALS['wpdb']->query( 'START TRANSACTION' );

$languages = [
	'en_US' => [
		'models'    => [
			'Ashford',
			'Bramley',
			'Corwen',
			'Dunmore',
			'Elgin',
			'Fenwick',
			'Glencoe',
			'Harlow',
			'Inverness',
			'Keswick',
		],
		'materials' => [ 'rain', 'snow', 'work', 'night', 'sun' ],
		'garments'  => [ 'coat', 'boots', 'shirt', 'gown', 'dress', 'jacket', 'trousers', 'gloves' ],
		'colours'   => [ 'Navy', 'Crimson', 'Charcoal', 'Olive' ],
		'unrelated' => [
			'tractor',
			'banana',
			'keyboard',
			'dishwasher',
			'violin',
			'hamster',
			'insurance',
			'pizza',
			'telescope',
			'cement',
		],
	],
	'sv_SE' => [
		'models'    => [
			'Älvdalen',
			'Björkö',
			'Dalarö',
			'Enköping',
			'Gränna',
			'Höganäs',
			'Järvsö',
			'Kullaberg',
			'Ljungby',
			'Mölle',
		],
		'materials' => [ 'ull', 'linne', 'läder', 'bomulls', 'vinter' ],
		'garments'  => [ 'tröja', 'skjorta', 'jacka', 'mössa', 'byxor', 'klänning', 'väska', 'kappa' ],
		'colours'   => [ 'Marinblå', 'Vinröd', 'Ljusgrå', 'Mossgrön' ],
		'unrelated' => [
			'traktor',
			'gräsklippare',
			'tangentbord',
			'diskmaskin',
			'fiol',
			'marsvin',
			'försäkring',
			'köttbullar',
			'kikare',
			'skruvmejsel',
		],
	],
];

$pick = fn( $list ) => $list[ mt_rand( 0, count( $list ) - 1 ) ];
$typo = function ( $word ) use ( $pick ) {
	$letters = mb_str_split( $word );
	$at      = mt_rand( 0, count( $letters ) - 2 );
	$other   = chr( mt_rand( 97, 122 ) );

	// Dropped, added, replaced or swapped.
	array_splice(
		$letters,
		$at,
		2,
		$pick(
			[
				[ $letters[ $at ] ],
				[ $letters[ $at ], $other, $letters[ $at + 1 ] ],
				[ $other, $letters[ $at + 1 ] ],
				[ $letters[ $at + 1 ], $letters[ $at ] ],
			]
		)
	);
	return implode( '', $letters );
};

$queries = [];
foreach ( $languages as $language => $words ) {
	$products = [];
	foreach ( $words['models'] as $model ) {
		foreach ( $words['garments'] as $garment ) {
			$compound   = $pick( $words['materials'] ) . $garment;
			$colour     = $pick( $words['colours'] );
			$name       = "$model " . mb_convert_case( $compound, MB_CASE_TITLE ) . " $colour";
			$sku        = sprintf( '%s-%05d', strtoupper( substr( $language, 0, 2 ) ), 137 * count( $products ) );
			$products[] = compact( 'model', 'garment', 'compound', 'colour', 'name', 'sku' )
				+ [ 'id' => make_product( compact( 'name', 'sku' ) ) ];
		}
	}

	$kinds = [
		'exact'      => fn( $product ) => $product['name'],
		'prefix'     => fn( $product ) => mb_substr( $product['model'], 0, 4 ) . ' '
			. mb_substr( $product['compound'], 0, -2 ),
		'typo'       => fn( $product ) => mt_rand( 0, 1 )
			? "{$typo( $product['model'] )} {$product['compound']}"
			: "{$product['model']} {$typo( $product['compound'] )}",
		'word order' => fn( $product ) => "{$product['colour']} {$product['compound']} {$product['model']}",
		'compound'   => fn( $product ) => "{$product['garment']} {$product['model']}",
		'SKU'        => fn( $product ) => $product['sku'],
	];
	foreach ( $kinds as $kind => $make ) {
		foreach ( array_map( fn() => $pick( $products ), range( 1, 20 ) ) as $product ) {
			$queries[] = [ $language, $kind, mb_strtolower( $make( $product ) ), $product['id'] ];
		}
	}
	foreach ( $words['unrelated'] as $word ) {
		$queries[] = [ $language, 'unrelated', $word, 0 ];
	}
}

$indexing = Plugin::subject( IndexingSubject::class );
$indexing->changes->flush();
$indexing->indexer->begin_build();
$indexing->indexer->work( INF );

$suggestions = new Vitrin\SearchBox\Suggestions( Plugin::subject( CatalogSubject::class )->catalog );
$answers     = [];
foreach ( $queries as [ $language, $kind, $text, $wanted ] ) {
	$in_locale = fn() => $language;
	add_filter( 'locale', $in_locale );
	$ours      = array_column( $suggestions->to( new Vitrin\Search\Query( $text ) )['suggestions'], 'id' );
	remove_filter( 'locale', $in_locale );

	$theirs = get_posts(
		[
			'post_type' => 'product',
			's'         => $text,
			'orderby'   => 'relevance',
			'fields'    => 'ids',
		]
	);

	$is_right  = fn( $ids ) => $wanted ? in_array( $wanted, array_slice( $ids, 0, 5 ), true ) : ! $ids;
	$answers[] = compact( 'kind', 'text' ) + array_map( $is_right, compact( 'ours', 'theirs' ) );
}

$GLOBALS['wpdb']->query( 'ROLLBACK' );
return $answers;
