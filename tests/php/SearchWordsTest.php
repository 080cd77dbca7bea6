<?php
declare(strict_types=1);

namespace Vitrin\Tests;

/**
 * What shoppers type into a real catalogue.
 *
 * @group contract
 */
final class SearchWordsTest extends SearchTestCase {
	/** Each query, and the product that must come first. */
	private function assert_first( $expected ) {
		$this->named( ...array_unique( $expected ) );
		$first = fn( $query ) => $this->found( (string) $query )[0] ?? null;

		$this->assertSame(
			$expected,
			array_combine( array_keys( $expected ), array_map( $first, array_keys( $expected ) ) )
		);
	}

	public function test_english_endings_both_ways() {
		$this->assert_first(
			[
				'batteries'    => 'Battery',
				'watches'      => 'Watch',
				'teapots'      => 'Teapot',
				'knife'        => 'Knives',
				'puppy lead'   => 'Leads for Puppies',
				'running vest' => 'Run Vest',
			]
		);
		$this->assertNull( $this->ask( 'batteries' )['corrected'] );
	}

	public function test_swedish_endings_both_ways_and_inside_compounds() {
		add_filter( 'locale', fn() => 'sv_SE' );
		$this->assert_first(
			[
				'svarta jackor' => 'Svart jacka',
				'grön byxa'     => 'Gröna byxor',
				'skor'          => 'Vintersko',
				'bordet'        => 'Matbord',
				'stövel'        => 'Gummistövlar',
				'rött paraply'  => 'Röd paraply',
				'röda lakan'    => 'Rött lakan',
				'morötter'      => 'Morot',
				'regnjackor'    => 'Regnjacka',
			]
		);
	}

	public function test_another_language_has_its_snowball_stemmer() {
		add_filter( 'locale', fn() => 'de_DE' );
		$this->assert_first( [ 'grünes kleid' => 'Grüne Kleider' ] );
		$this->assertNull( $this->ask( 'grünes kleid' )['corrected'] );
	}

	public function test_amounts_in_any_spelling() {
		$this->named( 'Flask 750 ml', 'Oats 15 kg' );
		$this->assert_first(
			[
				'flask 500ml'     => 'Flask 500 ml',
				'flask 0,5 liter' => 'Flask 500 ml',
				'tumbler 33 cl'   => 'Tumbler 33cl',
				'oats 1.5kg'      => 'Oats 1,5 kg',
				'duvet 90 x 200'  => 'Duvet 90x200 cm',
			]
		);
		$this->assertSame( [ 'Flask 500 ml' ], $this->found( 'flask 500ml' ) );
	}

	public function test_the_long_description_is_text_without_markup_and_named_fields_count() {
		kses_remove_filters();
		$id = make_product(
			[
				'name'        => 'Apron',
				'description' => '<!-- wp:paragraph --><p class="zebrine">Of <b>waxed</b>&nbsp;moleskin.</p><!-- /wp:paragraph -->[gallery link="quagga"]<script>okapi()</script>',
			]
		);
		$this->assertSame( [ 'Apron' ], $this->found( 'waxed moleskin' ) );
		foreach ( [ 'zebrine', 'quagga', 'okapi', 'paragraph', 'nbsp' ] as $markup ) {
			$this->assertSame( [], $this->found( $markup ), $markup );
		}

		update_post_meta( $id, 'weaver', 'Tapirus' );
		update_post_meta( $id, 'supplier', 'Wombat' );
		$this->assertSame( [], $this->found( 'tapirus' ) );
		$this->set( [ 'search_fields' => [ 'weaver' ] ] );
		$this->indexing()->jobs->notice_basis();
		$this->indexing()->indexer->work( INF );
		$this->assertSame( [ [ 'Apron' ], [] ], [ $this->found( 'tapirus' ), $this->found( 'wombat' ) ] );
		update_post_meta( $id, 'weaver', 'Ibex' );
		$this->assertSame( [ [ 'Apron' ], [] ], [ $this->found( 'ibex' ), $this->found( 'tapirus' ) ] );
	}

	public function test_drops_the_least_useful_word_and_names_it() {
		$reply = $this->ask( 'gorgeous harbour parka' );
		$this->assertSame(
			[ 'Harbour Parka', [ 'gorgeous' ], 'harbour parka' ],
			[ $reply['suggestions'][0]['value'], $reply['dropped'], $reply['corrected'] ]
		);
		// Other products have this word.
		$this->assertSame( [ 'cashmere' ], $this->ask( 'cashmere harbour parka' )['dropped'] );
		$this->assertSame(
			[ 'Nothing matched with “gorgeous”. Showing results for “harbour parka”' ],
			$this->texts( $this->open( '/?s=gorgeous+harbour+parka&post_type=product' ), '.vitrin-corrected' )
		);
		$this->assertSame( [], $this->found( 'gorgeous submarine periscope parka' ) );
	}

	public function test_a_typo_is_tried_in_an_unfinished_word_and_in_one_that_a_description_has() {
		$this->named( 'Xylophone', 'Marimba' );
		make_product(
			[
				'name'        => 'Mallet',
				'description' => 'For a marimbe.',
			]
		);

		$this->assertSame( [ 'Xylophone' ], $this->found( 'xiloph' ) );
		$this->assertEqualsCanonicalizing( [ 'Marimba', 'Mallet' ], $this->found( 'marimbe' ) );
	}

	public function test_ranks_by_closeness_then_stock_then_sales() {
		foreach ( [
			[ 'Tapir Ibex Okapi', 'instock', 1 ],
			[ 'Tapir Okapi Gnu', 'instock', 9 ],
			[ 'Tapir Okapi Yak', 'instock', 2 ],
			[ 'Tapir Okapi Elk', 'outofstock', 50 ],
		] as [ $name, $stock_status, $total_sales ] ) {
			make_product( compact( 'name', 'stock_status', 'total_sales' ) );
		}

		$expected = [ 'Tapir Okapi Gnu', 'Tapir Okapi Yak', 'Tapir Okapi Elk', 'Tapir Ibex Okapi' ];
		$this->assertSame( $expected, $this->found( 'tapir okapi' ) );
		$this->assertSame( $expected, $this->names( '/?s=tapir+okapi&post_type=product' ) );
	}

	public function test_a_colour_puts_its_variation_on_the_suggestion_and_the_card() {
		$variation = wc_get_product( id_of( 'woo-hoodie-green' ) );
		$of_hoodie = array_column( $this->suggestions( 'green hoodie' ), null, 'id' )[ $variation->get_parent_id() ];

		$this->assertStringContainsString( 'attribute_pa_color=green', $of_hoodie['url'] );
		$this->assertSame(
			wp_get_attachment_image_url( $variation->get_image_id(), 'woocommerce_gallery_thumbnail' ),
			$of_hoodie['thumbnail']
		);
		$this->assertContains(
			$of_hoodie['url'],
			$this->texts( $this->open( '/?s=green+hoodie&post_type=product' ), '.vitrin-card__title/a/@href' )
		);
	}

	public function test_the_results_of_a_start_that_fits_many_words_are_complete() {
		$letters = fn( $number ) => strtr( (string) $number, '0123456789', 'abcdefghij' );
		foreach ( array_chunk( range( 100, 449 ), 10 ) as $numbers ) {
			$this->named( implode( ' ', array_map( fn( $number ) => 'zyx' . $letters( $number ), $numbers ) ) );
		}
		$this->named( 'Zyxlongestofthemall' );

		$this->assertSame(
			[ '36 products' ],
			$this->texts( $this->open( '/?s=zyx&post_type=product' ), '.vitrin-toolbar__count' )
		);
	}

	public function test_suggests_pages_and_posts_that_a_guest_may_read() {
		make_secrets();
		foreach ( [
			[ 'page', 'Returns', '' ],
			[ 'page', 'Help', '<h2>How to <em>return</em> a gift</h2>' ],
			[ 'post', 'Our return to wool', '' ],
		] as [ $post_type, $post_title, $post_content ] ) {
			$id = wp_insert_post(
				compact( 'post_type', 'post_title', 'post_content' ) + [ 'post_status' => 'publish' ]
			);
		}
		$pages = fn( $query ) => array_column( $this->ask( $query )['pages'], 'value' );

		$this->assertSame( [ 'Returns', 'Our return to wool', 'Help' ], $pages( 'returns' ) );
		$this->assertSame( [ [], [], [] ], array_map( $pages, [ 'secret', 'locked', 'checkout' ] ) );
		wp_trash_post( $id );
		$this->assertSame( [ 'Returns', 'Help' ], $pages( 'returns' ) );
		$this->set( [ 'search_pages' => false ] );
		$this->assertSame( [], $pages( 'returns' ) );
	}

	public function test_synonyms_as_solr_writes_them() {
		$this->named( 'Couch', 'Settee', 'Divan' );
		$this->set( [ 'search_synonyms' => "# divan, settee\ncouch => settee" ] );

		$this->assertSame( [ 'Couch', 'Settee' ], $this->found( 'couch' ) );
		$this->assertSame( [ 'Settee' ], $this->found( 'settees' ) );
		$this->assertSame( [ 'Divan' ], $this->found( 'divan' ) );
	}

	public function test_a_synonym_line_that_cannot_be_used_is_named() {
		foreach ( [
			'couch =>'                        => 'one “=>”',
			'couch'                           => 'two or more',
			'a b c d e f g, h'                => 'at most 6 words',
			implode( ',x', range( 1, 4000 ) ) => 'at most 200 synonyms',
		] as $line => $reason ) {
			$message = $this->set( [ 'search_synonyms' => "sofa, settee\n\n$line" ] )->get_error_message();
			$this->assertStringContainsString( 'Line 3', $message );
			$this->assertStringContainsString( $reason, $message );
		}
	}
}
