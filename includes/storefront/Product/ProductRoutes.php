<?php
declare(strict_types=1);

namespace Vitrin\Product;

use Vitrin\Access\CurrentProduct;
use Vitrin\Access\PublicRoutes;
use Vitrin\Blocks\BlockAttributes;
use Vitrin\Languages\Languages;
use Vitrin\Markup\PlainText;
use Vitrin\Variations\VariationAvailability;
use Vitrin\Variations\VariationTables;
use WC_Product;
use WC_Product_Variable;
use WP_Error;
use WP_REST_Request;

/**
 * What the storefront fetches about a product: its quick view, a variation's details and gallery, and the stock as it
 * is now.
 *
 * @internal
 */
final class ProductRoutes {
	public function __construct(
		private readonly PublicRoutes $routes,
		private readonly QuickView $quick_view,
		private readonly ProductFacts $facts,
		private readonly GalleryRenderer $galleries,
	) {}

	public function register(): void {
		$this->add(
			'quick-view',
			fn( WC_Product $product, WP_REST_Request $request ): array => [
				'title' => Languages::text( PlainText::title( (string) $product->get_title() ) ),
				'html'  => $this->quick_view->html( $product, '0' !== $request['form'] ),
			]
		);
		$this->add(
			'variations/(?P<variation>\d+)',
			fn( WC_Product $product, WP_REST_Request $request ): ?array =>
				$this->facts->of_variation( $product, (int) $request->get_url_params()['variation'] )
		);
		$this->add(
			'facts',
			fn( WC_Product $product ): array => array_map(
				fn( WC_Product $unit ): array => [ 'id' => $unit->get_id() ] + $this->facts->of( $unit ),
				[ $product, ...GroupChildren::of( $product ) ]
			)
		);
		$this->add(
			'gallery',
			fn( WC_Product $product, WP_REST_Request $request ): array => [
				'html' => $this->galleries->html_of_variation(
					$product,
					new BlockAttributes( $request->get_query_params() ),
					absint( $request['variation'] )
				),
			]
		);
		$this->add( 'stock', $this->stock( ... ) );
	}

	/** @return array{stocks: list<int>}|WP_Error|null In the order of the IDs. */
	private function stock( WC_Product $product, WP_REST_Request $request ): array|WP_Error|null {
		$ids = is_string( $request['ids'] ) && preg_match( '/^\d+(,\d+)*$/D', $request['ids'] )
			? array_map( 'intval', explode( ',', $request['ids'] ) )
			: [];
		if ( ! $ids || count( $ids ) > VariationAvailability::BATCH ) {
			$message = sprintf(
				/* translators: %d: a number. */
				__( 'Give the IDs of up to %d variations, with commas between them.', 'vitrin' ),
				VariationAvailability::BATCH
			);
			return new WP_Error( 'vitrin_invalid_ids', $message, [ 'status' => 400 ] );
		}
		if ( ! $product instanceof WC_Product_Variable ) {
			return null;
		}
		$stocks = VariationAvailability::stocks( $product, $ids );
		return [
			'stocks' => array_map(
				fn( int $id ): int => $this->facts->told( $stocks[ $id ] ?? VariationTables::WITHHELD ),
				$ids
			),
		];
	}

	/** @param callable(WC_Product, WP_REST_Request): (array<mixed>|WP_Error|null) $answer */
	private function add( string $path, callable $answer ): void {
		$this->routes->add(
			'/products/(?P<id>\d+)/' . $path,
			static function ( WP_REST_Request $request ) use ( $answer ): array|WP_Error {
				$product = CurrentProduct::find( (int) $request->get_url_params()['id'] );
				return (
					$product ? CurrentProduct::with( $product, static fn() => $answer( $product, $request ) ) : null
				)
					?? new WP_Error( 'vitrin_not_found', __( 'Content not found', 'vitrin' ), [ 'status' => 404 ] );
			}
		);
	}
}
