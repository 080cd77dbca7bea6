<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Cards\OwnBadges;
use Vitrin\Pricing\PerishableCategories;
use Vitrin\Search\SearchRules;
use Vitrin\Settings\Settings;
use Vitrin\Settings\SettingsSchema;
use Vitrin\Transfer\SettingsFile;
use Vitrin\Transfer\SettingsTransfer;
use Vitrin\Transfer\TransferLog;

/** What a file may hold. `tests/wp-cli` runs the commands themselves. */
final class SettingsTransferTest extends ShopTestCase {
	private const GOOD = [
		'settings' => [ 'review_statement' => 'Köpare 👍' ],
		'card'     => '<!-- wp:vitrin/card-title /-->',
	];

	private function settings() {
		return new Settings( new SettingsSchema() );
	}

	private function transfer() {
		return new SettingsTransfer( $this->settings(), new PerishableCategories(), true );
	}

	private function export( $log = new TransferLog() ) {
		return $this->transfer()->export( SettingsTransfer::SECTIONS, $log );
	}

	private function file( $sections ) {
		return wp_json_encode( $sections + [ 'vitrin' => SettingsFile::installed() ], JSON_UNESCAPED_UNICODE );
	}

	private function import( $file, $skips_missing = false ) {
		$log      = new TransferLog( $skips_missing );
		$sections = SettingsFile::decode( is_array( $file ) ? $this->file( $file ) : $file, $log );
		$changes  = $this->transfer()->plan( $sections, SettingsTransfer::SECTIONS, $log );
		if ( ! $log->faults ) {
			$this->transfer()->carry_out( $changes, $log );
		}
		return $log;
	}

	private function assert_refused( $why, $file ) {
		$before = $this->export();
		$this->assertStringContainsString( $why, $this->import( $file )->refusal() );
		$this->assertSame( $before, $this->export(), $why );
	}

	public function test_every_encoding_that_editors_and_shells_save_gives_the_same_settings() {
		$json = $this->file( self::GOOD ) . "\r\n";
		foreach ( [ $json, "\u{FEFF}$json", mb_convert_encoding( "\u{FEFF}$json", 'UTF-16LE', 'UTF-8' ) ] as $bytes ) {
			$this->settings()->update( [ 'review_statement' => '' ] );
			$this->assertSame( [], $this->import( $bytes )->faults );
			$this->assertSame( 'Köpare 👍', $this->settings()->text( 'review_statement' ) );
		}
		$this->assertMatchesRegularExpression( '/^[\n -~]+$/', SettingsFile::encode( $this->export() ) );
	}

	public function test_a_file_that_cannot_be_read_is_refused_with_the_cause() {
		$json  = $this->file( self::GOOD );
		$files = [
			[ 'is empty', '' ],
			[ 'is empty', "\xFF\xFE\r\0\n\0" ],
			[ 'not text in UTF-8', mb_convert_encoding( $json, 'Windows-1252', 'UTF-8' ) ],
			[ 'not text in UTF-8', mb_convert_encoding( $json, 'UTF-16BE', 'UTF-8' ) ],
			[ 'not text in UTF-8', "PK\x03\x04\x14\0$json" ],
			[ 'not valid JSON', "Deprecated: a plugin’s notice\n$json" ],
			[ 'not valid JSON', str_repeat( '[', 5000 ) ],
			[ 'limit of 8 MB', str_pad( $json, SettingsFile::MOST_BYTES + 1 ) ],
			[ 'not an export', 'null' ],
			[ 'not an export', '"text"' ],
			[ 'not an export', '{"minicart_auto":false}' ],
			[ 'not an export', [ 'vitrin' => 'latest' ] + self::GOOD ],
			[ 'Update Vitrin first', [ 'vitrin' => SettingsFile::installed() . '.1' ] + self::GOOD ],
			[ 'no section', [] ],
		];
		foreach ( $files as [ $why, $file ] ) {
			$this->assert_refused( $why, $file );
		}
	}

	public function test_one_fault_among_good_values_changes_nothing_and_is_named() {
		$badge  = fn( $more ) => [ 'badges' => [ $more + [ 'text' => 'Eco' ] ] ];
		$faults = [
			'has no “Minicart_Auto”. Is it “minicart_auto”?' => [ 'settings' => [ 'Minicart_Auto' => false ] ],
			'has no “badge”. Is it “badges”?'    => [ 'badge' => [] ],
			'settings[new_badge_days] must be'   => [ 'settings' => [ 'new_badge_days' => 366 ] ],
			'settings[minicart_auto] is not'     => [ 'settings' => [ 'minicart_auto' => null ] ],
			'settings[search_fields] is not'     => [ 'settings' => [ 'search_fields' => 'a,b' ] ],
			'settings[delivery_cutoff]: '        => [ 'settings' => [ 'delivery_cutoff' => 'teatime' ] ],
			'settings is not'                    => [ 'settings' => '' ],
			'card: A card is made of blocks'     => [ 'card' => 'Hello' ],
			'card is not'                        => [ 'card' => [] ],
			'badges is not'                      => [ 'badges' => '' ],
			'product is not a valid property'    => $badge( [ 'product' => [] ] ),
			'badges[0][products][0] is not'      => $badge( [ 'products' => [ 12 ] ] ),
			'badges[0]: That date'               => $badge( [ 'endsAt' => '2027-02-30' ] ),
			'[tags]: This site has no “absent”'  => $badge( [ 'tags' => [ [ 'slug' => 'absent' ] ] ] ),
			'two rules for “hat”'                => [ 'search_rules' => array_fill( 0, 2, [ 'query' => 'hat' ] ) ],
			'categories: This site has no “fig”' => [ 'perishable_categories' => [ [ 'slug' => 'fig' ] ] ],
		];
		foreach ( $faults as $why => $sections ) {
			$this->assert_refused( $why, array_replace_recursive( self::GOOD, $sections ) );
		}
	}

	public function test_all_faults_are_told_at_once_up_to_twenty() {
		$two = [ 'settings' => array_fill_keys( [ 'cart_icon', 'slider_speed' ], 'x' ) ];

		$this->assertCount( 2, $this->import( $two )->faults );
		$this->assertCount( 22, explode( "\n", $this->import( [ 'settings' => range( 0, 9999 ) ] )->refusal() ) );
	}

	public function test_what_an_older_file_lacks_stays_as_it_is() {
		$this->settings()->update( [ 'popup_length' => 3 ] );
		update_option( OwnBadges::OPTION, [ [ 'text' => 'Eco' ] ], true );

		$log = $this->import( '{"vitrin":"0.0.9","settings":{"minicart_auto":"false","new_badge_days":"7"}}' );

		$this->assertSame( [], $log->faults );
		$this->assertFalse( $this->settings()->is_on( 'minicart_auto' ) );
		$this->assertSame( 7, $this->settings()->number( 'new_badge_days' ) );
		$this->assertSame( 3, $this->settings()->number( 'popup_length' ) );
		$this->assertCount( 1, OwnBadges::all() );
	}

	public function test_a_price_rule_that_follows_the_country_is_not_carried_to_another() {
		$this->settings()->update( [ 'eu_price_rule' => false ], [ 'stepwise_sales' ] );
		$swedish = $this->export();
		$this->assertTrue( $this->settings()->is_on( 'stepwise_sales' ) );

		update_option( 'woocommerce_default_country', 'DE' );
		$this->settings()->update( array_fill_keys( SettingsSchema::BY_COUNTRY, true ) );
		$this->import( $swedish );

		$this->assertSame( [ false, false ], array_map( $this->settings()->is_on( ... ), SettingsSchema::BY_COUNTRY ) );
		$this->assertSame( $swedish, $this->export() );
	}

	public function test_products_terms_and_addresses_are_found_again_on_another_site() {
		$make = fn() => [
			make_product( [ 'sku' => 'fig-1' ] ),
			make_product( [ 'name' => 'Fikon på burk' ] ),
			term_id( 'Färskt 果', 'product_cat' ),
		];

		[ $with_sku, $without, $category ] = $make();
		update_option( OwnBadges::OPTION, [ [ 'text' => 'Eco' ] + [ 'categories' => [ $category ] ] ], true );
		$rule = [
			'query'  => 'fig',
			'pinned' => [ $without, $with_sku ],
			'buried' => [],
			'url'    => home_url( '/figs/?a=1' ),
		];
		update_option( SearchRules::OPTION, [ $rule ], true );
		( new PerishableCategories() )->choose( [ $category ] );
		$file = $this->export();

		array_map( fn( $id ) => wc_get_product( $id )->delete( true ), [ $with_sku, $without ] );
		wp_delete_term( $category, 'product_cat' );
		make_product();
		term_id( 'Another', 'product_cat' );
		[ $with_sku, $without, $category ] = $make();
		add_filter( 'home_url', fn( $url, $path ) => "https://shop.example/butik$path", 10, 2 );

		$this->assertSame( [], $this->import( $file )->faults );
		$this->assertNotEquals( $rule['pinned'], [ $without, $with_sku ] );
		$this->assertSame( [ $without, $with_sku ], SearchRules::all()[0]['pinned'] );
		$this->assertSame( '/butik/figs/?a=1', SearchRules::all()[0]['url'] );
		$this->assertSame( [ $category ], OwnBadges::all()[0]['categories'] );
		$this->assertSame( [ $category ], ( new PerishableCategories() )->chosen() );
	}

	public function test_a_badge_that_loses_all_its_products_is_left_out_rather_than_put_on_every_product() {
		$badge = fn( $text, ...$products ) => compact( 'text', 'products' );
		$gone  = [ 'sku' => 'absent' ];
		$some  = $badge( 'Some', $gone, [ 'sku' => 'milk-bottle' ] );
		$log   = $this->import( [ 'badges' => [ $badge( 'None', $gone ), $some, $badge( 'All' ) ] ], true );
		$this->assertSame( [ 'Some', 'All' ], array_column( OwnBadges::all(), 'text' ) );
		$this->assertCount( 3, $log->warnings );

		wp_trash_post( id_of( 'milk-bottle' ) );
		$log = new TransferLog();
		$this->assertSame( [ 'All' ], array_column( $this->export( $log )['badges'], 'text' ) );
		$this->assertStringContainsString( '“Some” is left out', $log->warnings[1] );
	}

	public function test_a_card_that_names_a_picture_by_id_is_imported_with_a_warning() {
		$log = $this->import( [ 'card' => '<!-- wp:image {"id":12} /-->' ] );

		$this->assertSame( [], $log->faults );
		$this->assertStringContainsString( 'by ID', $log->warnings[0] );
	}

	public function test_what_was_saved_is_put_back_when_the_database_refuses_the_rest() {
		add_filter( 'pre_update_option_' . Settings::OPTION, fn( $new, $old ) => $old, 10, 2 );

		$this->assert_refused( 'database refused', self::GOOD + [ 'badges' => [ [ 'text' => 'Eco' ] ] ] );
	}
}
