<?php
declare(strict_types=1);

namespace Vitrin\Claims;

use Vitrin\Cards\CardsSubject;
use Vitrin\Indexing\IndexingSubject;
use Vitrin\Pricing\PricingSubject;
use Vitrin\Wiring\Subject;

/**
 * Holds WooCommerce's own markup, lists and Store API to the EU rule on price reductions.
 *
 * It changes what is shown, and leaves `WC_Product::is_on_sale()` and the prices alone: coupons and discount plugins
 * decide by those what to charge.
 *
 * @internal
 */
final class ClaimsSubject implements Subject {
	public function __construct(
		private readonly PricingSubject $pricing,
		private readonly IndexingSubject $indexing,
		private readonly CardsSubject $cards,
	) {}

	public function register(): void {
		$prices = $this->pricing->prices;
		$scope  = new RuleScope( $prices, $this->pricing->reductions );
		$cart   = new CartClaims( $scope, $prices );

		$scope->register();
		$cart->register();
		( new PriceClaims( $scope, $prices ) )->register();
		( new BadgeClaims( $scope, $prices, $this->cards->renderer ) )->register();
		( new OfferClaims( $scope, $prices ) )->register();
		( new StoreApiClaims( $scope, $prices, $cart ) )->register();
		( new ReducedProducts( $scope, $this->indexing->documents, $this->indexing->changes ) )->register();
		( new StatementPlaces( $prices ) )->register();
	}
}
