<?php
declare(strict_types=1);

namespace Vitrin\Pricing;

use Vitrin\Settings\Settings;
use Vitrin\Time\Clock;

/**
 * Announces that all sales must be judged anew, when an option or a category changes what they are judged by.
 *
 * @internal
 */
final class RuleChanges {
	/** The settings' defaults follow the shop's country. */
	private const OPTIONS = [ Settings::OPTION, 'woocommerce_default_country', PerishableCategories::OPTION ];

	/** @var list<mixed> */
	private array $before = [];

	public function __construct(
		private readonly PriceHistory $history,
		private readonly PerishableCategories $perishables,
		private readonly Settings $settings,
	) {}

	public function register(): void {
		foreach ( [ 'add_option', 'update_option', 'delete_option' ] as $hook ) {
			add_action( $hook, [ $this, 'remember' ] );
		}
		foreach ( [ 'added_option', 'updated_option', 'deleted_option' ] as $hook ) {
			add_action( $hook, [ $this, 'compare' ] );
		}
		// A category may have been moved into or out of an exempt one.
		foreach ( [ 'edited_product_cat', 'delete_product_cat' ] as $hook ) {
			add_action( $hook, fn() => $this->perishables->chosen() && $this->history->announce() );
		}
	}

	public function remember( mixed $option ): void {
		if ( in_array( $option, self::OPTIONS, true ) ) {
			$this->before = $this->rules();
		}
	}

	public function compare( mixed $option ): void {
		$has_changed = 'woocommerce_coming_soon' === $option
			? ShopClosures::follow( Clock::now() )
			: in_array( $option, self::OPTIONS, true ) && $this->before !== $this->rules();
		if ( $has_changed ) {
			$this->history->announce();
		} elseif ( ShopClosures::OPTION === $option ) {
			$this->history->unload();
		}
	}

	/** @return list<mixed> */
	private function rules(): array {
		return [
			$this->settings->is_on( 'eu_price_rule' ),
			$this->settings->is_on( 'stepwise_sales' ),
			$this->perishables->chosen(),
		];
	}
}
