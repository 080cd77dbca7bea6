<?php
declare(strict_types=1);

namespace Vitrin\Tracking;

use Vitrin\Assets\InlineScript;
use Vitrin\Assets\Loader;
use Vitrin\Product\Forms;
use Vitrin\Settings\Settings;
use WC_AJAX;

/** Switches the data layer on. While it is off, none of its hooks exist. */
final class Tracking {
	public function __construct( private readonly Settings $settings, private readonly Loader $loader, private readonly Forms $forms ) {}

	public function register(): void {
		add_action( 'init', [ $this, 'start' ] );
	}

	public function start(): void {
		if ( ! $this->settings->is_on( 'tracking' ) ) {
			return;
		}
		// Its options outlive the plugin, so it must be running too.
		if ( defined( 'GTM4WP_VERSION' ) && ! empty( ( (array) get_option( 'gtm4wp-options' ) )['integrate-woocommerce-track-enhanced-ecommerce'] ) ) {
			add_action( 'admin_notices', [ $this, 'explain_standing_down' ] );
			return;
		}

		$items = new Items( $this->settings );
		foreach ( [ new Lists( $items ), new Pages( $items, $this->forms, new Purchases( $items ) ), new CartChanges( $items ), new Lookup( $items ), new DebugPanel( $this->loader ) ] as $part ) {
			$part->register();
		}
		add_action( 'wp_enqueue_scripts', [ $this, 'enqueue' ] );
		add_action( 'wp_footer', static fn() => print '<span hidden data-vitrin="tracking"></span>' );
		add_filter( 'vitrin_config', [ $this, 'add_config' ] );
	}

	public function enqueue(): void {
		InlineScript::enqueue( 'tracking-collector' );
		$this->loader->need( 'tracking' );
	}

	/**
	 * @param array<string, mixed> $config
	 * @return array<string, mixed>
	 */
	public function add_config( array $config ): array {
		return $config + [
			'tracking' => [
				'dataLayer'    => $this->settings->text( 'tracking_data_layer' ),
				'container'    => strtoupper( trim( $this->settings->text( 'tracking_container' ) ) ),
				'batch'        => $this->settings->number( 'tracking_batch' ),
				'timeout'      => $this->settings->number( 'tracking_timeout' ),
				'currency'     => get_woocommerce_currency(),
				'needsConsent' => function_exists( 'wp_has_consent' ),
				'lookup'       => WC_AJAX::get_endpoint( Lookup::ACTION ),
				'cookiePath'   => defined( 'COOKIEPATH' ) && COOKIEPATH ? COOKIEPATH : '/',
				'cookieDomain' => defined( 'COOKIE_DOMAIN' ) ? (string) COOKIE_DOMAIN : '',
				'payments'     => is_checkout() ? (object) array_map( 'wp_strip_all_tags', array_column( array_filter( WC()->payment_gateways()->payment_gateways(), static fn( object $gateway ): bool => 'yes' === ( $gateway->enabled ?? '' ) ), 'title', 'id' ) ) : null,
			],
		];
	}

	public function explain_standing_down(): void {
		if ( in_array( get_current_screen()?->id, [ 'settings_page_vitrin', 'plugins' ], true ) ) {
			wp_admin_notice( esc_html__( 'GTM4WP already tracks this shop, so Vitrin’s tracking is standing down. Turn off one of them.', 'vitrin' ), [ 'type' => 'warning' ] );
		}
	}
}
