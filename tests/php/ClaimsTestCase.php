<?php
declare(strict_types=1);

namespace Vitrin\Tests;

/** Sales of each kind. The demo adds 25% VAT, so 80 is shown as 100,00 kr. */
abstract class ClaimsTestCase extends CatalogTestCase {
	protected function setUp(): void {
		parent::setUp();
		$this->set_settings();
	}

	protected function tearDown(): void {
		// WooCommerce's lists leave it set, and the next test's product gets the same ID.
		unset( $GLOBALS['product'] );
		parent::tearDown();
	}

	protected function set_settings( $more = [] ) {
		update_option(
			'vitrin_settings',
			$more + [
				'sale_badge'              => 'percent',
				'new_badge_days'          => 0,
				'quick_view_lowest_price' => false,
			]
		);
	}

	/** 80 for months, raised to 120 three days ago, and then on sale. */
	protected function raised_then( $sale, $props = [] ) {
		return make_with_past(
			[
				90 => [ 'regular_price' => '80' ],
				3  => [ 'regular_price' => '120' ],
				1  => [ 'sale_price' => $sale ],
			],
			$props
		);
	}

	/** Five variations that were 80 for months. The first was raised to 120, and then given this offer. */
	protected function one_of_five( $offer, $props = [] ) {
		$id    = days_ago( 90, fn() => make_variable( array_fill( 0, 5, [] ), $props ) );
		$first = wc_get_product( $id )->get_children()[0];
		days_ago( 3, fn() => change_product( $first, [ 'regular_price' => '120' ] ) );
		days_ago( 1, fn() => change_product( $first, $offer ) );
		\WC_Post_Data::do_deferred_product_sync();

		return $id;
	}

	/** On sale since before anything was recorded. */
	protected function unknown( $props = [] ) {
		$id = $this->raised_then( '60', $props );
		\Vitrin\Plugin::subject( \Vitrin\Pricing\PricingSubject::class )->history->forget( $id );

		return $id;
	}

	protected function group_of( ...$children ) {
		return make_product( compact( 'children' ), \WC_Product_Grouped::class );
	}
}
