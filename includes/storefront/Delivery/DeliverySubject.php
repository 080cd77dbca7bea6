<?php
declare(strict_types=1);

namespace Vitrin\Delivery;

use Vitrin\Access\AccessSubject;
use Vitrin\Assets\AssetsSubject;
use Vitrin\Product\ProductSubject;
use Vitrin\Settings\SettingsSubject;
use Vitrin\Wiring\SubjectWithBlocks;

/**
 * When an order placed now would arrive.
 *
 * @internal
 */
final class DeliverySubject implements SubjectWithBlocks {
	public readonly Estimates $estimates;
	private readonly DeliveryRules $rules;
	private readonly EstimateRenderer $renderer;

	public function __construct(
		ProductSubject $product,
		private readonly AccessSubject $access,
		AssetsSubject $assets,
		SettingsSubject $settings,
	) {
		$this->rules     = new DeliveryRules( $settings->values );
		$this->estimates = new Estimates( $this->rules, new LeadTimes( $this->rules ) );
		$this->renderer  = new EstimateRenderer( $this->rules, $this->estimates, $product->forms, $assets->loader );
	}

	public function register(): void {
		$this->rules->register();
		( new ShippingClassDays() )->register();
		( new DeliveryChanges( $this->rules ) )->register();
		( new PageTiming( $this->rules ) )->register();
		( new DeliveryRoute( $this->access->routes, $this->estimates ) )->register();
	}

	public function blocks(): array {
		return [ 'delivery-estimate' => [ 'renderer' => $this->renderer ] ];
	}
}
