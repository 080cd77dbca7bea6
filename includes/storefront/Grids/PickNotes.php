<?php
declare(strict_types=1);

namespace Vitrin\Grids;

use Vitrin\Catalog\Catalog;
use Vitrin\Catalog\Selection;
use Vitrin\Languages\Languages;
use WC_Product;
use WP_REST_Request;
use WP_Term;

/**
 * Tells the editor's pickers which products and categories a shopper would miss, and why.
 *
 * @internal
 */
final class PickNotes {
	public function __construct( private readonly Catalog $catalog ) {}

	public function register(): void {
		add_action( 'rest_api_init', [ $this, 'register_route' ] );
	}

	public function register_route(): void {
		$ids = [
			'type'     => 'array',
			'items'    => [ 'type' => 'integer' ],
			'maxItems' => Selection::LIMIT,
			'default'  => [],
		];
		register_rest_route(
			'vitrin/v1',
			'/picks',
			[
				'methods'             => 'GET',
				'permission_callback' => static fn(): bool => current_user_can( 'edit_posts' )
					|| current_user_can( 'edit_theme_options' ),
				'args'                => array_fill_keys( [ 'products', 'categories' ], $ids ),
				'callback'            => fn( WP_REST_Request $request ): array => [
					...$this->of_products( self::ids( $request['products'] ) ),
					...self::of_categories( self::ids( $request['categories'] ) ),
				],
			]
		);
	}

	/** @return list<int> */
	private static function ids( mixed $given ): array {
		return array_values(
			array_filter( array_map( 'intval', (array) $given ), static fn( int $id ): bool => $id > 0 )
		);
	}

	/**
	 * @param list<int> $ids
	 * @return list<array{id: int, note: string, isListed: bool}> Only those that need a note. It gives no name, which
	 *         may be a draft's.
	 */
	private function of_products( array $ids ): array {
		// The grid's own query decides, so what another plugin hides is marked too.
		$picked = new Selection( product_ids: $ids, order: 'picked', limit: Selection::LIMIT );
		$listed = Languages::in_all( fn(): array => $this->catalog->ids( $picked ) );
		_prime_post_caches( $ids );
		$products = array_filter(
			array_map(
				static fn( int $id ): mixed => 'product' === get_post_type( $id ) ? wc_get_product( $id ) : null,
				array_combine( $ids, $ids )
			)
		);
		$sold_out = $this->catalog->sold_out( array_values( $products ) );

		$notes = [];
		foreach ( $ids as $id ) {
			$is_listed = in_array( $id, $listed, true );
			$note      = isset( $products[ $id ] )
				? self::note( $products[ $id ], $is_listed, $sold_out[ $id ] )
				: __( 'Deleted', 'vitrin' );
			if ( '' !== $note ) {
				$notes[] = compact( 'id', 'note' ) + [ 'isListed' => $is_listed ];
			}
		}
		return $notes;
	}

	private static function note( WC_Product $product, bool $is_listed, bool $is_sold_out ): string {
		return match ( true ) {
			$is_listed => $is_sold_out ? __( 'Sold out', 'vitrin' ) : '',
			'publish' !== $product->get_status() => __( 'Not published', 'vitrin' ),
			'' !== $product->get_post_password() => __( 'Has a password', 'vitrin' ),
			in_array( $product->get_catalog_visibility(), [ 'hidden', 'search' ], true ) =>
				__( 'Hidden from the catalogue', 'vitrin' ),
			$is_sold_out => __( 'Sold out, and so hidden', 'vitrin' ),
			default => __( 'Hidden by another plugin', 'vitrin' ),
		};
	}

	/**
	 * @param list<int> $ids
	 * @return list<array{id: int, note: string, isListed: bool}>
	 */
	private static function of_categories( array $ids ): array {
		$terms = $ids ? get_terms(
			[
				'taxonomy'   => 'product_cat',
				'include'    => $ids,
				'hide_empty' => false,
			]
		) : [];
		$empty = array_filter( is_array( $terms ) ? $terms : [], static fn( WP_Term $term ): bool => ! $term->count );

		return array_map(
			static fn( WP_Term $term ): array => [
				'id'       => $term->term_id,
				'note'     => __( 'No products to show', 'vitrin' ),
				'isListed' => false,
			],
			array_values( $empty )
		);
	}
}
