<?php
declare(strict_types=1);

namespace Vitrin\Tracking;

use Vitrin\Assets\FeatureLoader;
use Vitrin\Assets\InlineScript;
use Vitrin\Product\ProductFormRenderer;
use Vitrin\Settings\Settings;
use WC_AJAX;

/**
 * Switches the data layer on. While it is off, none of its hooks exist.
 *
 * @internal
 */
final class DataLayer {
	public function __construct(
		private readonly Settings $settings,
		private readonly FeatureLoader $loader,
		private readonly ProductFormRenderer $forms,
	) {}

	public function register(): void {
		add_action( 'init', [ $this, 'start' ] );
		( new TrackingConsent() )->register();
	}

	public function start(): void {
		if ( ! $this->settings->is_on( 'tracking' ) || apply_filters( 'vitrin_tracked_elsewhere', false ) ) {
			return;
		}
		TrackingConsent::describe_storage();

		$items     = new TrackedItems( $this->settings );
		$outbox    = new CartChangeOutbox();
		$checkouts = new CheckoutEvents( $items );
		$parts     = [
			new TrackedLists( $items ),
			new PageEvents( $items, $this->forms, $checkouts, new PurchaseEvents( $items ) ),
			new CartChanges( $items, $outbox ),
			new TrackingLookup( $items, $outbox ),
			new TrackingDebugPanel( $this->loader ),
			$checkouts,
			$outbox,
		];
		foreach ( $parts as $part ) {
			$part->register();
		}
		add_action( 'wp_enqueue_scripts', [ $this, 'enqueue' ] );
		add_action( 'wp_footer', [ $this, 'print_footer' ] );
		add_filter( 'vitrin_config', [ $this, 'add_config' ] );
	}

	public function enqueue(): void {
		InlineScript::enqueue( 'tracking-collector' );
		$this->loader->need( 'tracking' );
	}

	public function print_footer(): void {
		echo '<span hidden data-vitrin="tracking"></span>';
		// A checkout in a template or a widget is known only once it has been rendered.
		if ( is_checkout() ) {
			InlineScript::enqueue( 'tracking-checkout' );
		}
	}

	/**
	 * @param array<string, mixed> $config
	 * @return array<string, mixed>
	 */
	public function add_config( array $config ): array {
		// Most shops have none of these, and the config is in every page.
		$unusual = [
			'needsConsent' => TrackingConsent::is_needed(),
			'cookiePath'   => defined( 'COOKIEPATH' ) && '/' !== COOKIEPATH ? COOKIEPATH : '',
			'cookieDomain' => defined( 'COOKIE_DOMAIN' ) ? COOKIE_DOMAIN : '',
			'payments'     => is_checkout() ? CheckoutEvents::payment_titles() : [],
		];
		return $config + [
			'tracking' => [
				'dataLayer' => $this->settings->text( 'tracking_data_layer' ),
				'container' => strtoupper( trim( $this->settings->text( 'tracking_container' ) ) ),
				'batch'     => $this->settings->number( 'tracking_batch' ),
				'timeout'   => $this->settings->number( 'tracking_timeout' ),
				'currency'  => get_woocommerce_currency(),
				'lookup'    => WC_AJAX::get_endpoint( TrackingLookup::ACTION ),
			] + array_filter( $unusual ),
		];
	}
}
