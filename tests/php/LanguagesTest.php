<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Context\ShopContext;
use Vitrin\Indexing\IndexingSubject;
use Vitrin\Languages\Languages;
use Vitrin\Markup\BlockWords;
use Vitrin\Markup\Html;
use Vitrin\Multilingual\PatternWords;
use Vitrin\Plugin;
use Vitrin\Pricing\RateHistory;
use Vitrin\Setup\SetupPosts;

/** A site without a language or currency plugin. The `neighbours` suite has those. */
final class LanguagesTest extends ShopTestCase {
	private function footer() {
		return get_post( get_block_template( 'twentytwentyfive//footer', 'wp_template_part' )->wp_id );
	}

	/** As Settings → General does, once the language is installed. */
	private function set_language( $locale ) {
		remove_all_filters( 'sanitize_option_WPLANG' );
		$installed = fn( $languages ) => [ ...$languages, 'sv_SE' ];
		add_filter( 'get_available_languages', $installed );
		update_option( 'WPLANG', $locale );
		remove_filter( 'get_available_languages', $installed );
	}

	public function test_a_patterns_words_follow_the_sites_language_unless_they_were_edited() {
		$english  = $this->footer()->post_content;
		$inserted = wp_insert_post(
			wp_slash(
				[
					'post_type'    => 'page',
					'post_title'   => 'Home',
					'post_content' => '<!-- wp:vitrin/product-grid {"heading":"New in","metadata":{"patternName":"vitrin/row-new"}} /-->'
						. '<!-- wp:paragraph --><p>New in</p><!-- /wp:paragraph -->',
				]
			)
		);

		$this->set_language( 'sv_SE' );

		$this->assertStringContainsString( '>Se alla produkter<', $this->footer()->post_content );
		$this->assertStringContainsString( '"title":"Kundservice"', $this->footer()->post_content );
		$this->assertTrue( SetupPosts::is_untouched( $this->footer() ) );

		$home = get_post( get_option( 'page_on_front' ) );
		$this->assertSame( 'Hem', $home->post_title );
		$this->assertStringNotContainsString( 'Shop the collection', $home->post_content );
		$this->assertStringContainsString( 'Wool, linen and quiet things for the home.', $home->post_content );
		$this->assertFalse( SetupPosts::is_untouched( $home ) );

		// Outside the pattern, the same words are the owner's.
		$this->assertSame( 'Home', get_post( $inserted )->post_title );
		$this->assertSame( 1, substr_count( get_post( $inserted )->post_content, 'New in' ) );
		$this->assertStringContainsString( '<p>New in</p>', get_post( $inserted )->post_content );

		$this->set_language( '' );
		$this->assertEquals( parse_blocks( $english ), parse_blocks( $this->footer()->post_content ) );
	}

	public function test_every_word_of_the_patterns_is_known() {
		$asked = [];
		$spy   = function ( $translation, $text, ...$rest ) use ( &$asked ) {
			$asked[] = 'vitrin' === end( $rest ) ? $text : null;
			return $translation;
		};
		add_filter( 'gettext', $spy, 10, 3 );
		add_filter( 'gettext_with_context', $spy, 10, 4 );
		foreach ( glob( \Vitrin\DIR . '/templates/patterns/*.php' ) as $file ) {
			Html::capture( fn() => require $file );
		}
		remove_filter( 'gettext', $spy );
		remove_filter( 'gettext_with_context', $spy );

		$this->assertGreaterThan( 30, count( array_filter( $asked ) ) );
		$this->assertSame( [], array_values( array_diff( array_filter( $asked ), PatternWords::messages() ) ) );
	}

	public function test_wpml_is_told_of_every_attribute_that_holds_words() {
		$named = [];
		foreach ( simplexml_load_file( \Vitrin\DIR . '/wpml-config.xml' )->xpath( '//gutenberg-block/key' ) as $key ) {
			$named[ (string) $key->xpath( '..' )[0]['type'] ][] = (string) $key['name'];
		}
		$this->assertEquals( array_diff_key( BlockWords::ATTRIBUTES, [ 'core/paragraph' => 1 ] ), $named );
		foreach ( $named as $block => $names ) {
			$attributes = \WP_Block_Type_Registry::get_instance()->get_registered( $block )->attributes;
			$this->assertSame( [], array_diff( $names, array_keys( $attributes ) ), $block );
		}
	}

	public function test_one_language_and_currency_cost_no_query_and_show_no_switcher() {
		global $wpdb;

		$context = fn() => ( new ShopContext() )->params();
		$context();
		$before  = $wpdb->num_queries;

		$this->assertSame( '', trim( do_blocks( '<!-- wp:vitrin/locale-switcher /-->' ) ) );
		$this->assertSame( [], $context() );
		$this->assertSame( [ 'Hoodie' ], Languages::texts( [ 'Hoodie' ] ) );
		$this->assertSame( [], Languages::translations_of( 1 ) );
		$this->assertNull( RateHistory::of_visitor() );
		Plugin::subject( IndexingSubject::class )->jobs->notice_basis();
		$this->assertSame( $before, $wpdb->num_queries );
	}
}
