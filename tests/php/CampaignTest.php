<?php
declare(strict_types=1);

namespace Vitrin\Tests;

final class CampaignTest extends ShopTestCase {
	private const WORDS = '<!-- wp:paragraph --><p>Words</p><!-- /wp:paragraph -->';

	private function around( $name, $attributes, $inner = self::WORDS ) {
		return do_blocks( get_comment_delimited_block_content( "vitrin/$name", $attributes, $inner ) );
	}

	private function ends( $attributes ) {
		return $this->texts( $this->block( 'countdown', $attributes ), '//time/@datetime' );
	}

	public function test_a_countdown_ends_at_the_sites_local_time_on_either_side_of_a_clock_change() {
		add_filter( 'vitrin_now', fn() => strtotime( '2027-01-01' ) );

		$this->assertSame( [ '2027-03-27T11:00:00+00:00' ], $this->ends( [ 'endsAt' => '2027-03-27T12:00:00' ] ) );
		$this->assertSame( [ '2027-03-28T10:00:00+00:00' ], $this->ends( [ 'endsAt' => '2027-03-28T12:00:00' ] ) );
		$this->assertSame( [ '2027-03-28T01:30:00+00:00' ], $this->ends( [ 'endsAt' => '2027-03-28T02:30:00' ] ) );
	}

	public function test_a_missing_or_impossible_date_prints_nothing() {
		foreach ( [ '2099-02-30T12:00:00', '2099-01-01T24:30:00', 'tomorrow', '0', 20990101 ] as $date ) {
			foreach ( [ 'countdown', 'campaign-bar', 'popup', 'counter' ] as $name ) {
				$this->assertSame( '', $this->around( $name, [ 'endsAt' => $date ] ), "$name $date" );
				$this->assertSame(
					'',
					$this->around(
						$name,
						[
							'startsAt' => $date,
							'endsAt'   => '2099-06-01',
						]
					),
					"$name $date"
				);
			}
		}
		foreach ( [ 'countdown', 'campaign-bar', 'popup', 'typing-text' ] as $name ) {
			$this->assertSame( '', $this->block( $name ), $name );
		}
	}

	public function test_what_has_ended_is_left_out_but_for_a_countdowns_inner_blocks() {
		$past = [ 'endsAt' => '2020-01-01T00:00:00' ];

		$this->assertSame(
			'',
			$this->around( 'campaign-bar', $past ) . $this->around( 'popup', $past )
				. $this->block( 'countdown', $past )
		);
		$this->assertSame( [ 'Words' ], $this->texts( $this->around( 'countdown', $past ), '.vitrin-countdown' ) );
	}

	public function test_a_countdown_follows_a_sale_that_has_one_end() {
		$sale = fn( $ends ) => [
			'sale_price'      => '40',
			'date_on_sale_to' => $ends,
		];
		$ends = fn( $id ) => $this->ends(
			[
				'source'    => 'sale',
				'productId' => $id,
			]
		);
		$last = strtotime( '2037-06-01 21:59:59 UTC' );

		$this->assertSame( [ '2037-06-01T22:00:00+00:00' ], $ends( make_product( $sale( $last ) ) ) );
		$this->assertSame( [ '2037-06-01T22:00:00+00:00' ], $ends( make_variable( [ $sale( $last ), [] ] ) ) );
		$this->assertSame( [], $ends( make_variable( [ $sale( $last ), $sale( $last + 99 ) ] ) ) );
		$this->assertSame( [], $ends( make_product( $sale( null ) ) ) );
		$this->assertSame( [], $ends( make_product( [ 'status' => 'draft' ] + $sale( $last ) ) ) );
	}

	public function test_a_countdown_stays_beside_the_message_before_it() {
		$html = $this->around(
			'campaign-bar',
			[],
			self::WORDS . '<!-- wp:vitrin/countdown {"endsAt":"2099-01-01T00:00:00"} /-->' . self::WORDS
		);

		$this->assertCount( 2, $this->texts( $html, '.vitrin-campaign__message' ) );
		$this->assertCount( 1, $this->texts( $html, '.vitrin-campaign__message[1]//time' ) );
	}

	public function test_a_counter_prints_its_final_number_with_the_locales_separators() {
		$before = $GLOBALS['wp_locale']->number_format;

		$GLOBALS['wp_locale']->number_format = [ // phpcs:ignore WordPress.WP.GlobalVariablesOverride
			'decimal_point' => ',',
			'thousands_sep' => '&nbsp;',
		];

		$html = $this->block(
			'counter',
			[
				'value'    => 12345.678,
				'decimals' => 1,
				'prefix'   => '<b>',
				'suffix'   => ' km',
			]
		);

		$GLOBALS['wp_locale']->number_format = $before; // phpcs:ignore WordPress.WP.GlobalVariablesOverride
		$this->assertSame( [ '<b>12 345,7 km' ], $this->texts( $html, '.wp-block-vitrin-counter' ) );
	}

	public function test_a_date_is_read_as_people_type_it() {
		$locale = $GLOBALS['wp_locale'];
		$months = $locale->month;
		$meant  = wp_json_file_decode( dirname( __DIR__ ) . '/fixtures/dates.json', [ 'associative' => true ] );
		add_filter( 'vitrin_now', fn() => strtotime( '2030-01-01' ) );

		$locale->month['03'] = 'mars';
		$read                = array_map(
			fn( $typed ) => $this->ends( [ 'endsAt' => (string) $typed ] )[0] ?? null,
			array_combine( array_keys( $meant ), array_keys( $meant ) )
		);
		$locale->month       = $months;

		$this->assertSame(
			array_map( fn( $time ) => $time ? str_replace( 'Z', '+00:00', $time ) : null, $meant ),
			$read
		);
	}

	/** Each kind of scheduled content, as a block and as a shortcode, with a code that is public from 1 March 2037. */
	private function early() {
		$dates = '"startsAt":"2037-03-01","endsAt":"2037-03-02"';
		$code  = '<!-- wp:paragraph --><p>EARLY50</p><!-- /wp:paragraph -->';

		return [
			"<!-- wp:vitrin/campaign-bar {{$dates}} -->$code<!-- /wp:vitrin/campaign-bar -->",
			"<!-- wp:group --><div><!-- wp:vitrin/popup {{$dates},\"label\":\"EARLY50\",\"anchor\":\"early50\"} -->$code<!-- /wp:vitrin/popup --></div><!-- /wp:group -->",
			"<!-- wp:vitrin/typing-text {{$dates},\"phrases\":[\"EARLY50\"]} /-->",
			"<!-- wp:vitrin/counter {{$dates},\"suffix\":\" with EARLY50\"} /-->",
			"<!-- wp:vitrin/countdown {{$dates},\"className\":\"EARLY50\"} /-->",
			"<!-- wp:vitrin/countdown {\"endsAt\":\"2037-03-01\"} -->$code<!-- /wp:vitrin/countdown -->",
			'[vitrin_popup starts_at="1 March 2037" ends_at="2037-03-02"]EARLY50[/vitrin_popup]',
			'[vitrin_campaign_bar]Now [vitrin_typing_text starts_at="2037-03-01" ends_at="2037-03-02" phrases="EARLY50"][/vitrin_campaign_bar]',
		];
	}

	public function test_scheduled_content_is_in_the_page_from_its_first_second_to_its_last() {
		$start = strtotime( '2037-03-01 00:00 Europe/Stockholm' );
		$at    = function ( $time, $content ) {
			add_filter( 'vitrin_now', fn() => $time );
			return apply_filters( 'the_content', $content );
		};

		foreach ( $this->early() as $index => $content ) {
			$before = $at( $start - 1, $content );
			$after  = $at( $start, $content );
			$this->assertStringNotContainsStringIgnoringCase( 'EARLY50', $before, $content );
			$this->assertSame(
				[ "{$start}000" ],
				$this->texts( $before, '//*[@data-vitrin="schedule"]/@data-starts' ),
				$content
			);
			$this->assertStringContainsString( 'EARLY50', $after, $content );
			$this->assertSame(
				$this->texts( $before, '//@data-campaign' ),
				$this->texts( $after, '//@data-campaign' ),
				$content
			);

			// What a countdown holds has no end.
			$this->assertSame(
				5 === $index,
				str_contains( $at( $start + DAY_IN_SECONDS, $content ), 'EARLY50' ),
				$content
			);
		}
	}

	public function test_nothing_inside_is_even_rendered_before_the_start() {
		$calls = 0;
		add_shortcode(
			'spy',
			function () use ( &$calls ) {
				return (string) ++$calls;
			}
		);
		add_filter( 'render_block_core/paragraph', fn() => do_shortcode( '[spy]' ) );

		apply_filters(
			'the_content',
			implode( '', $this->early() ) . '[vitrin_popup starts_at="2037-03-01"][spy][/vitrin_popup]'
		);
		remove_shortcode( 'spy' );
		$this->assertSame( 0, $calls );
	}

	public function test_no_other_way_of_reading_a_post_gives_it_away() {
		$content = '<!-- wp:paragraph --><p>Plainly 100% public</p><!-- /wp:paragraph -->' . implode( "\n\n", $this->early() );
		$id      = wp_insert_post(
			wp_slash(
				[
					'post_title'   => 'News',
					'post_status'  => 'publish',
					'post_content' => $content,
				]
			)
		);
		$found   = fn( $words ) => array_column(
			get_posts(
				[
					's'                => $words,
					'suppress_filters' => false,
				]
			),
			'ID'
		);

		$product = wc_get_product( make_product( [ 'description' => $content ] ) );
		$schema  = new \WC_Structured_Data();
		// WooCommerce 10.1 reads the brand from the global post.
		$GLOBALS['post'] = get_post( $product->get_id() ); // phpcs:ignore WordPress.WP.GlobalVariablesOverride
		$schema->generate_product_data( $product );
		unset( $GLOBALS['post'] );

		$texts = [
			'list'      => $this->block( 'post-list' ),
			'excerpt'   => get_the_excerpt( $id ),
			'route'     => wp_json_encode( $this->rest( 'GET', "/wp/v2/posts/$id" )->get_data() ),
			'store api' => wp_json_encode(
				$this->rest( 'GET', "/wc/store/v1/products/{$product->get_id()}" )->get_data()
			),
			'schema'    => wp_json_encode( $schema->get_data() ),
		];
		unset( $GLOBALS['post'] );
		foreach ( $texts as $way => $text ) {
			$this->assertStringContainsString( 'Plainly', $text, $way );
			$this->assertStringNotContainsStringIgnoringCase( 'EARLY50', $text, $way );
		}

		$this->assertSame(
			[ [], [], [ $id ], [ $id ] ],
			array_map( $found, [ 'EARLY5', 'plainly early50', '100% plainly', 'plainly -early50' ] )
		);
		add_filter( 'vitrin_now', fn() => strtotime( '2037-03-01 12:00' ) );
		$this->assertSame( [ $id ], $found( 'EARLY5' ) );
	}

	public function test_a_list_inside_is_not_offered_as_a_part_of_the_page() {
		$grid = '<!-- wp:vitrin/product-grid {"kind":"archive"} /-->';
		$has  = fn( $starts ) => in_array(
			'vitrin/product-grid',
			array_column(
				\Vitrin\Blocks\BlockFinder::in(
					get_comment_delimited_block_content( 'vitrin/popup', [ 'startsAt' => $starts ], $grid )
				),
				'blockName'
			),
			true
		);

		$this->assertSame( [ false, true ], [ $has( '2037-03-01' ), $has( '2020-03-01' ) ] );
	}

	public function test_what_follows_a_sales_countdown_shows_once_the_sale_has_ended() {
		$shown = fn( $ends ) => $this->texts(
			$this->around(
				'countdown',
				[
					'source'    => 'sale',
					'productId' => make_product(
						[
							'sale_price'      => '40',
							'date_on_sale_to' => $ends,
						]
					),
				]
			),
			'.vitrin-countdown__after'
		);

		$this->assertSame( [ [], [ 'Words' ] ], [ $shown( time() + 100 ), $shown( time() - 100 ) ] );
	}

	public function test_the_servers_time_is_never_cached() {
		add_filter( 'vitrin_now', fn() => 2000000000 );
		$reply = $this->rest( 'POST', '/vitrin/v1/time' );

		$this->assertSame( 2000000000, intdiv( $reply->get_data()['now'], 1000 ) );
		$this->assertSame( 'no-store', $reply->get_headers()['Cache-Control'] );
	}
}
