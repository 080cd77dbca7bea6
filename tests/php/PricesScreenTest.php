<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Admin\PerishablesTab;
use Vitrin\Admin\PriceHistoryExport;
use Vitrin\Admin\PricesScreen;
use Vitrin\Admin\ProductHistoryTab;
use Vitrin\Admin\SalesTab;
use Vitrin\Admin\SaleWarnings;
use Vitrin\Plugin;
use Vitrin\Pricing\PriceHistorySweep;
use Vitrin\Pricing\SaleList;
use Vitrin\Settings\SettingsSubject;

/** What the owner sees and does under Products → Reduced prices. */
final class PricesScreenTest extends PriceTestCase {
	private $sales;

	protected function setUp(): void {
		parent::setUp();
		wp_set_current_user( 1 );
		$this->sales = new SaleList( $this->history, $this->pricing->judge );
	}

	protected function tearDown(): void {
		$_GET     = [];
		$_POST    = [];
		$_REQUEST = [];
		parent::tearDown();
	}

	private function printed( $print ) {
		ob_start();
		$print();
		return ob_get_clean();
	}

	/** 100, but 10 by mistake for a day, and now on sale at 80. */
	private function mistyped( $props = [] ) {
		return make_with_past(
			[
				400 => [ 'regular_price' => '100' ],
				9   => [ 'regular_price' => '10' ],
				8   => [ 'regular_price' => '100' ],
				1   => [ 'sale_price' => '80' ],
			],
			$props
		);
	}

	private function note( $id, $index, $change, $reason ) {
		$_GET   = [ 'item' => (string) $id ];
		$period = (string) $this->timeline( $id )->periods[ $index ]->id;
		return ( new ProductHistoryTab( $this->history, $this->sales ) )->save(
			compact( 'period', 'change', 'reason' )
		);
	}

	private function overview( $view, $search ) {
		$_GET = [ 's' => wp_slash( $search ) ] + compact( 'view' );
		return $this->texts( $this->printed( ( new SalesTab( $this->sales ) )->render( ... ) ), '//tbody//td[1]' );
	}

	public function test_a_struck_period_stops_counting_and_is_kept_with_its_reasons() {
		$id = $this->mistyped();
		$this->assertSame( 10.0, $this->prior( $id ) );

		$this->note( $id, 2, 'strike', 'A <b>zero</b> was "lost" \\ 100%s' );
		$this->assertSame( 100.0, $this->prior( $id ) );

		$this->note( $id, 2, 'restore', 'It was meant' );
		$this->assertSame( 10.0, $this->prior( $id ) );

		$this->changed( -1, $id, [ 'sale_price' => '' ] );
		days_ago( -400, fn() => ( new PriceHistorySweep( $this->history ) )->sweep( $id - 1 ) );
		$html  = $this->printed( ( new ProductHistoryTab( $this->history, $this->sales ) )->render( ... ) );
		$notes = $this->texts( $html, '//td/p' );
		$this->assertMatchesRegularExpression( '/^Struck by \w.*: A <b>zero<\/b> was "lost" \\\\ 100%s$/', $notes[0] );
		$this->assertMatchesRegularExpression( '/^Restored by \w.*: It was meant$/', $notes[1] );
	}

	public function test_a_strike_needs_a_reason_and_a_price_that_has_ended() {
		$id = $this->mistyped();
		foreach ( [ " \u{a0}\n", str_repeat( 'å', 501 ), [ 'text' ], "\xff" ] as $reason ) {
			$this->assertStringContainsString( '500', $this->note( $id, 2, 'strike', $reason )->get_error_message() );
		}
		foreach ( [ 0, 4 ] as $index ) {
			$this->assertSame( 'vitrin_period', $this->note( $id, $index, 'strike', 'Why' )->get_error_code() );
		}
		$this->assertSame( [], array_merge( ...array_column( $this->timeline( $id )->periods, 'notes' ) ) );
	}

	public function test_a_form_is_taken_only_from_a_shop_manager_with_its_nonce() {
		$food   = term_id( 'Food', 'product_cat' );
		$tabs   = [ 'perishables' => new PerishablesTab( $this->pricing->perishables ) ];
		$screen = new PricesScreen( $tabs, Plugin::subject( SettingsSubject::class )->values );
		$post   = function ( $user, $action ) use ( $screen, $food ) {
			wp_set_current_user( $user );
			$_POST    = [ 'categories' => [ (string) $food, '999999', [] ] ];
			$_REQUEST = [ '_wpnonce' => wp_create_nonce( $action ) ];
			try {
				$screen->take_form();
			} catch ( \DomainException ) {
				return 'refused';
			}
			return $this->pricing->perishables->chosen();
		};
		add_filter( 'wp_die_handler', fn() => fn() => throw new \DomainException() );

		$this->assertSame( [], $post( make_user( 'editor' ), 'vitrin-prices' ) );
		$this->assertSame( 'refused', $post( 1, 'another' ) );
		$this->assertSame( [ $food ], $post( make_user( 'shop_manager' ), 'vitrin-prices' ) );
	}

	public function test_the_overview_says_what_each_sale_may_claim_or_why_not() {
		$name   = [ 'name' => 'Bo’s 100% & co' ];
		$sale   = [ 'sale_price' => '40' ];
		$parent = days_ago( 60, fn() => make_variable( [ [], [], [] ], $name ) );

		[ $running, $scheduled, $ended ] = wc_get_product( $parent )->get_children();
		change_product( $running, $sale );
		change_product( $scheduled, [ 'sale_price' => '60' ] + [ 'date_on_sale_from' => time() + WEEK_IN_SECONDS ] );
		change_product( $ended, $sale + [ 'date_on_sale_to' => time() - 60 ] );
		make_product( $sale + $name + [ 'status' => 'draft' ] );
		make_product( $sale + $name );
		$this->inherited( 2, $sale + $name );
		$this->mistyped( $name );

		$all = [
			'No reductionIt cost 10,00 kr in the 30 days before this sale.',
			'No reductionThe 30 days before this sale began before its price history does. You can import or attest earlier prices.',
			'No reductionIt was not on offer at another price in the 30 days before this sale.',
			'Reduced by 25%Lowest price before the sale: 80,00 kr',
			'Reduced by 50%Lowest price before the sale: 80,00 kr',
		];
		$this->assertSame( $all, $this->overview( 'no such view', '100% & CO' ) );
		$this->assertSame( [ $all[3] ], $this->overview( 'scheduled', 'Bo’s' ) );
		$this->assertCount( 4, $this->overview( 'running', 'Bo’s' ) );
		$this->assertSame( array_slice( $all, 0, 3 ), $this->overview( 'unclaimed', 'Bo’s' ) );
		$this->assertSame( [], $this->overview( 'all', "%' _" ) );

		[ $page, $total ] = $this->sales->page( 'unclaimed', 'Bo’s', 2, 2 );
		$this->assertSame( [ 1, 3 ], [ count( $page ), $total ] );
	}

	public function test_only_a_sale_that_is_no_reduction_under_the_rule_is_warned_of() {
		$warnings = new SaleWarnings( $this->sales, Plugin::subject( SettingsSubject::class )->values );
		$warning  = fn( $id ) => $this->printed( fn() => $warnings->after_variations( $id ) );
		$id       = $this->mistyped();
		$this->assertStringContainsString( 'It cost 10,00', $warning( $id ) );

		// A scheduled sale is judged as of its start. In 25 days, the price of 80 is over 30 days old.
		$fresh = make_with_past( array_combine( [ 60, 9 ], [ [], [ 'regular_price' => '200' ] ] ) );
		foreach ( array_combine( [ 7, 25 ], [ true, false ] ) as $days => $warns ) {
			change_product(
				$fresh,
				[ 'sale_price' => '90' ] + [ 'date_on_sale_from' => time() + $days * DAY_IN_SECONDS ]
			);
			$this->assertSame( $warns, '' !== $warning( $fresh ) );
		}

		$this->set( 'eu_price_rule', false );
		$this->assertSame( '', $warning( $id ) );
	}

	public function test_the_export_has_every_period_and_no_cell_that_a_spreadsheet_would_run() {
		$id = $this->mistyped( array_combine( [ 'name', 'sku' ], [ '=1+1 "Å", &amp; ö;@A1', '-2+3' ] ) );
		$this->note( $id, 2, 'strike', 'Typo;=A1' );
		$csv  = $this->printed( ( new PriceHistoryExport( $this->history ) )->write( ... ) );
		$rows = array_map( fn( $line ) => str_getcsv( $line, ',', '"', '' ), explode( "\n", trim( $csv ) ) );
		$own  = array_values( array_filter( $rows, fn( $row ) => (string) $id === $row[0] ) );

		$this->assertStringStartsWith( "\u{feff}ID,", $csv );
		$this->assertSame( [ 12 ], array_unique( array_map( 'count', $rows ) ) );
		$this->assertSame( "'-2+3", $own[0][2] );
		$this->assertSame( '\'=1+1 "Å", & ö;\'@A1', $own[0][3] );
		$this->assertSame( [ '100', '10', '100', '80' ], array_column( $own, 7 ) );
		$this->assertSame( [ '1', '0', '1', '1' ], array_column( $own, 10 ) );
		$this->assertSame( [ $own[1][4], '' ], [ $own[0][5], $own[3][5] ] );
		$this->assertStringEndsWith( "Typo;'=A1", $own[1][11] );
		$this->assertCount(
			count( $this->history->table->rows( "SELECT id FROM {$this->history->table->name()} WHERE since > 0" ) ) + 1,
			$rows
		);
	}
}
