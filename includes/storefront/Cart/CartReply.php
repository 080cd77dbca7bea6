<?php
declare(strict_types=1);

namespace Vitrin\Cart;

use Vitrin\Cards\CardRenderer;
use Vitrin\Cards\ProductLoader;
use Vitrin\Catalog\CardOptions;
use Vitrin\Catalog\Catalog;
use Vitrin\Catalog\Selection;
use Vitrin\Commerce\PriceText;
use Vitrin\Markup\Html;
use Vitrin\Settings\Settings;
use WP_REST_Request;

/**
 * Adds `extensions.vitrin` to the Store API's cart: every amount as finished text, so that the browser computes none.
 * Only requests with `?vitrin=1` get it, so WooCommerce's own checkout does not pay for it.
 *
 * @phpstan-import-type Line from CartLines
 * @phpstan-import-type Slots from MiniCartHooks
 *
 * @internal
 */
final class CartReply {
	private const CROSS_SELLS = 3;

	/** The Store API request that is being answered, if it is one of ours. */
	private ?WP_REST_Request $request = null;

	/** @var array{lines: array<string, Line>, slots: Slots}|null */
	private ?array $described = null;

	public function __construct(
		private readonly Settings $settings,
		private readonly FreeShipping $free_shipping,
		private readonly Catalog $catalog,
		private readonly CardRenderer $cards,
		private readonly MiniCartHooks $hooks,
		private readonly CartNotices $notices,
	) {}

	public function register(): void {
		add_action( 'woocommerce_init', [ $this, 'extend' ] );
		add_filter( 'rest_request_before_callbacks', [ $this, 'notice_request' ], 10, 3 );
		add_action(
			'woocommerce_cart_loaded_from_session',
			fn() => $this->request ? $this->notices->adopt_waiting() : null
		);
	}

	public function extend(): void {
		$callbacks = [
			'cart'      => fn(): array => $this->request ? $this->cart( $this->request ) : [],
			'cart-item' => fn( array $line ): array => $this->request
				? $this->described()['lines'][ $line['key'] ] ?? []
				: [],
		];
		foreach ( $callbacks as $endpoint => $callback ) {
			woocommerce_store_api_register_endpoint_data(
				[
					'endpoint'      => $endpoint,
					'namespace'     => 'vitrin',
					'data_callback' => $callback,
				]
			);
		}
	}

	public function notice_request( mixed $response, mixed $handler, WP_REST_Request $request ): mixed {
		if ( str_starts_with( $request->get_route(), '/wc/store/' ) ) {
			$this->request   = isset( $request->get_query_params()['vitrin'] ) ? $request : null;
			$this->described = null;
			if ( $this->request && did_action( 'woocommerce_cart_loaded_from_session' ) ) {
				$this->notices->adopt_waiting();
			}
		}
		return $response;
	}

	/** @return array<string, mixed> */
	private function cart( WP_REST_Request $request ): array {
		$cart     = WC()->cart;
		$with_tax = $cart->display_prices_including_tax();
		$coupons  = array_map(
			static fn( string $code ): array => [
				'code'     => $code,
				'discount' => PriceText::of_amount( -$cart->get_coupon_discount_amount( $code, ! $with_tax ) ),
			],
			array_values( array_map( 'strval', $cart->get_applied_coupons() ) )
		);

		return [
			'subtotal'     => PriceText::of_html( $cart->get_cart_subtotal() ),
			'coupons'      => $coupons,
			'total'        => PriceText::of_amount( CartSubtotal::after_discounts( $cart ) ),
			'excludesTax'  => wc_tax_enabled() && ! $with_tax && ! WC()->customer->is_vat_exempt(),
			'freeShipping' => $this->free_shipping->for_cart( $cart ),
			'crossSells'   => $this->settings->is_on( 'minicart_cross_sells' )
				? $this->cross_sells( $cart->get_cross_sells() )
				: '',
			'slots'        => $this->described()['slots'],
			'notices'      => $this->notices->for_reply( 'GET' !== $request->get_method() ),
			'redirect'     => $this->redirect( $request ),
			'confirmation' => _x( 'Added', 'a product, to the cart', 'vitrin' ),
			'fragments'    => isset( $request->get_query_params()['fragments'] ) ? $this->fragments() : null,
		];
	}

	/** @return array{lines: array<string, Line>, slots: Slots} */
	private function described(): array {
		return $this->described ??= $this->hooks->run( WC()->cart );
	}

	/**
	 * The address that plugins send a shopper to after an add. It asks the same filter as WooCommerce's form handler.
	 */
	private function redirect( WP_REST_Request $request ): string {
		$added = str_ends_with( $request->get_route(), '/add-item' ) ? wc_get_product( (int) $request['id'] ) : null;
		if ( ! $added ) {
			return '';
		}
		$product = $added->get_parent_id() ? wc_get_product( $added->get_parent_id() ) : $added;

		// phpcs:disable WordPress.Security.NonceVerification, WordPress.NamingConventions.PrefixAllGlobals -- Their callbacks look there for the product.
		$sent                    = $_REQUEST;
		$_REQUEST['add-to-cart'] = (string) ( $product ? $product->get_id() : 0 );
		try {
			return wp_validate_redirect(
				(string) apply_filters( 'woocommerce_add_to_cart_redirect', false, $product )
			);
		} finally {
			$_REQUEST = $sent;
		}
		// phpcs:enable
	}

	/** @return array<string, mixed> What WooCommerce hands to listeners of its jQuery events: HTML by CSS selector. */
	private function fragments(): array {
		$widget = '<div class="widget_shopping_cart_content">' . Html::capture( 'woocommerce_mini_cart' ) . '</div>';

		return (array) apply_filters(
			// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own filter.
			'woocommerce_add_to_cart_fragments',
			[ 'div.widget_shopping_cart_content' => $widget ]
		);
	}

	/** @param array<int> $ids */
	private function cross_sells( array $ids ): string {
		$selection = new Selection(
			product_ids: array_values( $ids ),
			hide_sold_out: true,
			order: 'picked',
			limit: self::CROSS_SELLS
		);
		$products  = ProductLoader::load( $this->catalog->ids( $selection ) );
		$options   = new CardOptions( 'row', [ 'image', 'title', 'price', 'button' ], '96px', 4 );

		return trim( Html::capture( fn() => $this->cards->render( $products, $options ) ) );
	}
}
