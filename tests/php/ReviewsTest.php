<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Plugin;
use Vitrin\Reviews\ReviewChanges;
use Vitrin\Reviews\ReviewsSubject;
use WP_Query;

require_once __DIR__ . '/../support/reviews.php';

// phpcs:disable WordPress.WP.GlobalVariablesOverride, WordPress.Security -- It plays the web server.

final class ReviewsTest extends CatalogTestCase {
	private $id;

	protected function setUp(): void {
		parent::setUp();
		$this->id = make_product( [ 'description' => 'Soft' ] );
	}

	protected function tearDown(): void {
		$_COOKIE = [];
		unset( $GLOBALS['_wp_current_template_content'], $GLOBALS['post'] );
		parent::tearDown();
	}

	private function html( $query = '', $attributes = [] ) {
		parse_str( $query, $_GET );
		$_SERVER['REQUEST_URI'] = "/product/test/?$query";
		return $this->block( 'reviews', $attributes + [ 'productId' => $this->id ] );
	}

	/** The numbers of the reviews that an address shows, three to a page. */
	private function shown( $query ) {
		$texts = $this->texts( $this->html( $query, [ 'perPage' => 3 ] ), '.vitrin-review__text' );
		return implode( ' ', str_replace( 'Review ', '', $texts ) );
	}

	private function reply( $parent, $fields = [] ) {
		return make_review(
			$this->id,
			0,
			$fields + [
				'comment_parent' => $parent,
				'comment_type'   => 'comment',
			]
		);
	}

	public function test_filters_sorts_and_pages_with_unrated_reviews_last() {
		make_reviews( $this->id, [ 5, 1, 0, 5, 3, 5, 5 ] );
		make_review( $this->id, 5, [ 'comment_approved' => 0 ] );
		make_review( $this->id, 5, [ 'comment_approved' => 'spam' ] );
		make_review( $this->id, 0, [ 'comment_type' => 'pingback' ] );

		foreach ( [
			''                                   => '7 6 5',
			'review-page=3'                      => '1',
			'review-page=99999999999999999999'   => '1',
			'review-order=oldest'                => '1 2 3',
			'review-order=HIGHEST'               => '7 6 4',
			'review-order=highest&review-page=3' => '3',
			'review-order=lowest'                => '2 5 7',
			'review-order=lowest&review-page=3'  => '3',
			'review-stars=5&review-page=2'       => '1',
			'review-stars=5&review-order=oldest' => '1 4 6',
			'review-stars=2'                     => '',
			'review-stars=9&review-page=-1'      => '7 6 5',
			'review-stars[]=1&review-order[a]=b' => '7 6 5',
		] as $query => $expected ) {
			$this->assertSame( $expected, $this->shown( $query ), $query );
		}

		$html = $this->html();
		$this->assertSame( [ '4.0 6 ratings' ], $this->texts( $html, '.vitrin-reviews__average' ) );
		$this->assertSame( [ '7 reviews' ], $this->texts( $html, '.vitrin-reviews__count' ) );
		$this->assertSame(
			[ '4', '0', '1', '0', '1' ],
			$this->texts( $html, '.vitrin-reviews__histogram//*[@aria-hidden]' )
		);
		$this->assertSame(
			[ '0 reviews · 2 stars', 'Show all reviews' ],
			$this->texts( $this->html( 'review-stars=2' ), '.vitrin-reviews__bar/*' )
		);
	}

	public function test_a_link_to_a_review_or_a_reply_opens_the_page_that_has_it() {
		$ids   = make_reviews( $this->id, [ 5, 4, 3, 2, 1, 5, 4 ] );
		$reply = $this->reply( $this->reply( $ids[0], [ 'comment_content' => 'A' ] ), [ 'comment_content' => 'B' ] );
		$query = fn( $id ) => wp_parse_url( get_comment_link( $id ), PHP_URL_QUERY );

		$this->assertStringEndsWith( "?review-id=$ids[3]#comment-$ids[3]", get_comment_link( $ids[3] ) );
		$this->assertSame( '4 3 2', $this->shown( $query( $ids[3] ) . '&review-stars=5&review-order=lowest' ) );
		$this->assertSame( '1 A B', $this->shown( $query( $reply ) ) );
		$this->assertSame( '7 6 5', $this->shown( 'review-id=99999999' ) );

		// Imported reviews often share a date.
		$GLOBALS['wpdb']->update(
			$GLOBALS['wpdb']->comments,
			[ 'comment_date_gmt' => '2024-01-01 00:00:00' ],
			[ 'comment_post_ID' => $this->id ]
		);
		clean_comment_cache( $ids );
		$this->assertSame( '4 3 2', $this->shown( $query( $ids[3] ) ) );
	}

	public function test_marks_buyers_and_only_the_shops_own_replies() {
		$buyer = make_review( $this->id, 5, [ 'comment_meta' => [ 'verified' => 1 ] ] );
		$this->reply( $buyer, [ 'user_id' => make_user( 'shop_manager' ) ] );
		$this->reply( $buyer, [ 'user_id' => make_user( 'customer' ) ] );
		$this->reply( $buyer, [ 'comment_approved' => 0 ] );
		make_review( $this->id, 4 );

		$html = $this->html();
		$this->assertEqualsCanonicalizing(
			[ 'Reply from ' . get_bloginfo( 'name' ), 'Test reviewer' ],
			$this->texts( $html, '.vitrin-review--reply//bdi' )
		);
		$this->assertCount( 1, $this->texts( $html, '.vitrin-review__verified' ) );
		$this->assertStringContainsString( 'Verified buyer', $this->texts( $html, "//*[@id='comment-$buyer']" )[0] );

		update_option( 'woocommerce_review_rating_verification_label', 'no' );
		$this->assertStringNotContainsString( 'Verified buyer', $this->html() );
	}

	public function test_the_statement_follows_woocommerces_settings_and_takes_the_owners_words() {
		update_option( 'vitrin_settings', [ 'review_statement' => "Some are <imported>.\r\n\r\nWe pay for none." ] );
		foreach ( [
			[ 'no', 'no', '/^A review can be written without buying.* We do not check/' ],
			[ 'no', 'yes', '/^A review can be written without buying.* “Verified buyer” means/' ],
			[ 'yes', 'no', '/^To write a review you must .* against our orders\.$/' ],
			[ 'yes', 'yes', '/^To write a review you must .* “Verified buyer” means/' ],
		] as [ $required, $label, $expected ] ) {
			update_option( 'woocommerce_review_rating_verification_required', $required );
			update_option( 'woocommerce_review_rating_verification_label', $label );
			$lines = $this->texts( $this->html(), '.vitrin-reviews__statement/p' );

			$this->assertMatchesRegularExpression( $expected, $lines[0] );
			$this->assertSame( [ 'Some are <imported>.', 'We pay for none.' ], array_slice( $lines, 1 ) );
		}
	}

	public function test_follows_the_settings_for_ratings_and_for_who_may_write() {
		make_reviews( $this->id, [ 5, 1 ] );
		$stars = fn( $condition ) => count( $this->texts( $this->html(), "//input[@name='rating']$condition" ) );
		$write = fn() => $this->texts( $this->html(), '.vitrin-reviews__write[not(.//form)]' );

		update_option( 'woocommerce_review_rating_required', 'yes' );
		$this->assertSame( 5, $stars( '[@required]' ) );
		update_option( 'woocommerce_review_rating_required', 'no' );
		$this->assertSame( 5, $stars( '[not(@required)]' ) );
		update_option( 'woocommerce_enable_review_rating', 'no' );
		$this->assertDoesNotMatchRegularExpression( '/vitrin-stars|histogram|highest|name="rating"/', $this->html() );
		$this->assertSame( '2 1', $this->shown( 'review-stars=5&review-order=highest' ) );

		update_option( 'comment_registration', '1' );
		$this->assertSame( [ 'Log in to write a review' ], $write() );
		wp_set_current_user( make_user( 'customer' ) );
		$this->assertSame( [], $write() );
		update_option( 'woocommerce_review_rating_verification_required', 'yes' );
		$this->assertSame( [ 'Only customers who have bought this product can review it.' ], $write() );
		$order = wc_create_order( [ 'customer_id' => get_current_user_id() ] );
		$order->add_product( wc_get_product( $this->id ) );
		$order->update_status( 'completed' );
		$this->assertSame( [], $write() );
	}

	public function test_shows_nothing_when_reviews_are_off_or_the_product_is_not_public() {
		$this->assertSame( '', $this->html( '', [ 'showForm' => false ] ) );
		make_review( $this->id, 5 );

		foreach ( [
			[ 'reviews_allowed', false, true ],
			[ 'status', 'draft', 'publish' ],
			[ 'post_password', 'word', '' ],
		] as [ $name, $closed, $open ] ) {
			change_product( $this->id, [ $name => $closed ] );
			$this->assertSame( '', $this->html(), $name );
			change_product( $this->id, [ $name => $open ] );
			$this->assertNotSame( '', $this->html(), $name );
		}
		update_option( 'woocommerce_enable_reviews', 'no' );
		$this->assertSame( '', $this->html() );
	}

	public function test_every_guest_gets_the_same_markup() {
		update_option( 'show_comments_cookies_opt_in', '1' );
		$held  = make_review(
			$this->id,
			5,
			[
				'comment_approved'     => 0,
				'comment_author_email' => 'her@example.com',
			]
		);
		$plain = $this->html();

		$_COOKIE[ 'comment_author_' . COOKIEHASH ]       = 'Her';
		$_COOKIE[ 'comment_author_email_' . COOKIEHASH ] = 'her@example.com';

		$hash = wp_hash( get_comment( $held )->comment_date_gmt );
		$this->assertSame( $plain, $this->html( "unapproved=$held&moderation-hash=$hash&gclid=1&review-id=$held" ) );
		$this->assertStringContainsString( 'wp-comment-cookies-consent', $plain );
	}

	public function test_what_a_reviewer_typed_stays_text() {
		add_shortcode( 'probe', fn() => 'RAN' );
		make_review(
			$this->id,
			5,
			[
				'comment_author'  => '<b>[probe]</b>',
				'comment_content' => 'Try [probe]',
			]
		);
		$html = do_shortcode( $this->html() );
		remove_shortcode( 'probe' );

		$this->assertSame( [ '<b>[probe]</b>' ], $this->texts( $html, '.vitrin-review__author' ) );
		$this->assertSame( [ 'Try [probe]' ], $this->texts( $html, '.vitrin-review__text' ) );
	}

	public function test_plugins_print_on_woocommerces_and_wordpresss_hooks() {
		$review = make_review( $this->id, 4 );
		$hooks  = explode( ' ', 'before before_comment_meta meta before_comment_text comment_text after_comment_text' );
		foreach ( $hooks as $hook ) {
			add_action(
				"woocommerce_review_$hook",
				fn( $given ) => printf( '<i>%s %d %d</i>', $hook, $given->comment_ID, get_comment_ID() )
			);
		}
		add_action( 'comment_form', fn( $id ) => print "<i>form $id</i>" );
		add_filter(
			'woocommerce_product_review_comment_form_args',
			fn( $args ) => [ 'comment_field' => $args['comment_field'] . '<i>field</i>' ] + $args
		);
		remove_action( 'woocommerce_review_meta', 'woocommerce_review_display_meta' );
		$html = $this->html();

		$this->assertSame(
			[ 'field', "form $this->id", ...array_map( fn( $hook ) => "$hook $review $review", $hooks ) ],
			$this->texts( $html, '//i' )
		);
		$this->assertSame( [], $this->texts( $html, '.vitrin-review__meta' ) );
	}

	public function test_the_reviews_tab_goes_only_where_the_block_shows_that_products_reviews() {
		$GLOBALS['wp_query'] = new WP_Query(
			[
				'post_type' => 'product',
				'p'         => $this->id,
			]
		);
		$GLOBALS['post']     = get_post( $this->id );

		foreach ( [
			''                                            => 1,
			'<!-- wp:vitrin/reviews /-->'                 => 0,
			'[vitrin_reviews]'                            => 0,
			"<!-- wp:vitrin/reviews {\"productId\":$this->id} /-->" => 0,
			'<!-- wp:vitrin/reviews {"productId":1} /-->' => 1,
			'<!-- wp:vitrin/reviews {"metadata":{"blockVisibility":false}} /-->' => 1,
		] as $more => $tabs ) {
			$GLOBALS['_wp_current_template_content'] = "<!-- wp:vitrin/product-tabs /-->$more";
			$this->assertCount( $tabs, $this->texts( $this->block( 'product-tabs' ), '.reviews_tab' ), $more );
		}
	}

	public function test_the_reviews_tab_gives_way_to_a_block_in_a_product_block_or_a_shared_tab() {
		$GLOBALS['wp_query'] = new WP_Query();
		$tab                 = fn() =>
			$this->texts( $this->block( 'product-tabs', [ 'productId' => $this->id ] ), '.reviews_tab' );

		foreach ( [ [ $this->id, 0 ], [ "{$this->id}0", 1 ] ] as [ $around, $tabs ] ) {
			$GLOBALS['_wp_current_template_content'] = get_comment_delimited_block_content(
				'woocommerce/single-product',
				[ 'productId' => (int) $around ],
				'<!-- wp:vitrin/reviews /-->'
			);
			$this->assertCount( $tabs, $tab() );
		}

		// Shared tabs are rendered while the list of tabs is made.
		add_filter( 'woocommerce_product_tabs', fn( $tabs ) => $tabs + [ 'shared' => [ 'html' => $this->html() ] ] );
		$this->assertCount( 0, $tab() );
	}

	/** How many tabs and blocks of reviews a product's page has, with that template and the block in its footer. */
	private function places_with_footer( $template ) {
		$footer = get_block_template( get_stylesheet() . '//footer', 'wp_template_part' )->wp_id;
		$page   = "$template<!-- wp:template-part {\"slug\":\"footer\"} /-->";
		wp_update_post(
			[
				'ID'           => $footer,
				'post_content' => '<!-- wp:vitrin/reviews /-->',
			]
		);
		$this->start_page( $page );
		$html = do_blocks( $page );

		return [ count( $this->texts( $html, '.reviews_tab' ) ), count( $this->texts( $html, '.vitrin-reviews' ) ) ];
	}

	private function start_page( $template ) {
		$GLOBALS['_wp_current_template_content'] = $template;

		$GLOBALS['wp_query'] = new WP_Query( "post_type=product&p=$this->id" );
		$GLOBALS['post']     = get_post( $this->id );
		// Every test runs in the same request, and the product's ID has been used before.
		$repeats = ( fn() => $this->repeats )->call( Plugin::subject( ReviewsSubject::class ) );
		( new \ReflectionProperty( $repeats, 'shown' ) )->setValue( $repeats, [] );
	}

	public function test_a_block_in_the_footer_replaces_the_tab_and_gives_way_to_one_in_the_template() {
		$tabs = '<!-- wp:vitrin/product-tabs /-->';

		$this->assertSame( [ 0, 1 ], $this->places_with_footer( $tabs ) );
		$this->assertSame( [ 0, 1 ], $this->places_with_footer( "$tabs<!-- wp:vitrin/reviews /-->" ) );
	}

	public function test_a_block_in_a_widget_does_not_repeat_the_tab() {
		$widget = fn() =>
			$this->texts( apply_filters( 'widget_block_content', '<!-- wp:vitrin/reviews /-->' ), '.vitrin-reviews' );
		$this->start_page( '' );

		$this->assertCount( 1, $this->texts( $this->block( 'product-tabs' ), '.reviews_tab' ) );
		$this->assertCount( 0, $widget() );

		$this->start_page( '' );
		$this->assertCount( 1, $widget() );
	}

	public function test_crawlers_are_kept_off_filtered_and_further_pages() {
		update_option( 'blog_public', '1' );
		make_reviews( $this->id, [ 5, 4, 3 ] );
		$html = $this->html( '', [ 'perPage' => 1 ] );

		$this->assertCount( 11, $this->texts( $html, '//a[contains(@href,"#vitrin-list-reviews")][@rel="nofollow"]' ) );
		$this->assertSame( [], $this->texts( $html, '//a[@href][not(@rel="nofollow")]' ) );
		$this->assertArrayNotHasKey( 'noindex', apply_filters( 'wp_robots', [] ) );
		$this->html( 'review-page=2' );
		$this->assertTrue( apply_filters( 'wp_robots', [] )['noindex'] );
	}

	public function test_queries_do_not_grow_with_the_reviews_and_none_reads_them_all() {
		$cost = function ( $query = '' ) {
			$this->html( $query );
			wp_cache_flush();
			wc_get_product( $this->id );
			return preg_grep( '/FROM \w+_comment/', $this->queries( fn() => $this->html( $query ) ) );
		};
		$this->assertSame( [], $cost() );

		make_reviews( $this->id, array_fill( 0, 3, 5 ) );
		$this->assertCount( 3, $cost() );
		make_reviews( $this->id, array_fill( 0, 60, 4 ) );
		foreach ( [ '', 'review-order=lowest&review-page=4' ] as $query ) {
			$this->assertCount( 4, $cost( $query ) );
			$this->assertCount( 4, preg_grep( '/LIMIT|COUNT\(|comment_id IN \(/i', $cost( $query ) ) );
		}
	}

	public function test_page_caches_hear_of_what_shoppers_see_and_of_nothing_else() {
		$review = make_review( $this->id, 5 );
		$purges = function ( $change ) {
			$before = did_action( ReviewChanges::CHANGED );
			$change();
			return did_action( ReviewChanges::CHANGED ) > $before;
		};
		$edit   = [
			'comment_ID'      => $review,
			'comment_content' => 'Edited',
		];
		$held   = fn() => make_review( $this->id, 1, [ 'comment_approved' => 0 ] );

		$this->assertFalse( $purges( fn() => wp_spam_comment( $held() ) ) );
		$this->assertFalse( $purges( fn() => wc_create_order()->add_order_note( 'Packed' ) ) );
		$this->assertTrue( $purges( fn() => $this->reply( $review ) ) );
		$this->assertTrue( $purges( fn() => wp_update_comment( $edit ) ) );
		$this->assertTrue( $purges( fn() => wp_trash_comment( $review ) ) );
		$this->assertTrue( $purges( fn() => update_option( 'woocommerce_review_rating_verification_label', 'no' ) ) );
		$this->assertTrue( $purges( fn() => change_product( $this->id, [ 'reviews_allowed' => false ] ) ) );
	}
}
