<?php
declare(strict_types=1);

namespace Vitrin\Product;

use Vitrin\Markup\PlainText;
use Vitrin\Rest\PublicRoutes;
use WC_Product;
use WP_Error;
use WP_REST_Request;

/** What the storefront fetches about a product: its quick view, and a variation's details. */
final class Routes {
	public function __construct( private readonly PublicRoutes $routes, private readonly QuickView $quick_view, private readonly Facts $facts ) {}

	public function register(): void {
		$this->add(
			'quick-view',
			fn( WC_Product $product ): array => [
				'title' => PlainText::title( (string) $product->get_title() ),
				'html'  => $this->quick_view->html( $product ),
			]
		);
		$this->add(
			'variations/(?P<variation>\d+)',
			fn( WC_Product $product, WP_REST_Request $request ): ?array => $this->facts->of_variation( $product, (int) $request->get_url_params()['variation'] )
		);
	}

	/** @param callable(WC_Product, WP_REST_Request): (array<string, mixed>|null) $answer */
	private function add( string $path, callable $answer ): void {
		$this->routes->add(
			'/products/(?P<id>\d+)/' . $path,
			static function ( WP_REST_Request $request ) use ( $answer ): array|WP_Error {
				$product = Current::find( (int) $request->get_url_params()['id'] );
				return ( $product ? $answer( $product, $request ) : null ) ?? new WP_Error( 'vitrin_not_found', __( 'Content not found', 'vitrin' ), [ 'status' => 404 ] );
			}
		);
	}
}
