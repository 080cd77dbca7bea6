<?php
declare(strict_types=1);

namespace Vitrin\Demo;

use WC_Cache_Helper;

/**
 * Stores products as WooCommerce would, but straight into its tables: its classes need minutes
 * for 10,000. A test saves some through WooCommerce afterwards and expects no difference.
 */
final class ProductWriter {
	private const PRODUCT_DEFAULTS = [
		'_tax_status'        => 'taxable',
		'_tax_class'         => '',
		'_backorders'        => 'no',
		'_sold_individually' => 'no',
		'_virtual'           => 'no',
		'_downloadable'      => 'no',
		'_download_limit'    => '-1',
		'_download_expiry'   => '-1',
	];

	private readonly Rows $rows;
	private readonly Terms $terms;
	private int $post_id    = 0;
	private int $comment_id = 0;

	public function __construct() {
		$this->rows  = new Rows();
		$this->terms = new Terms();
	}

	/**
	 * @param list<Draft> $drafts
	 * @return list<int> Their IDs.
	 */
	public function write( array $drafts ): array {
		global $wpdb;

		$this->post_id    = (int) $wpdb->get_var( "SELECT MAX( ID ) FROM $wpdb->posts" );
		$this->comment_id = (int) $wpdb->get_var( "SELECT MAX( comment_ID ) FROM $wpdb->comments" );

		$ids = array_map( $this->add_product( ... ), $drafts );
		$this->rows->flush();
		return $ids;
	}

	/** Call once, after the last write. */
	public function finish(): void {
		$this->terms->recount();
		wc_delete_product_transients();
		WC_Cache_Helper::get_transient_version( 'product_query', true );
		wp_cache_flush();
	}

	private function add_product( Draft $draft ): int {
		$id         = $this->add_post( $draft, $draft, 0, 0 );
		$attributes = [];
		foreach ( $draft->attributes as $name => $values ) {
			$is_global                             = str_starts_with( $name, 'pa_' );
			$attributes[ sanitize_title( $name ) ] = [
				'name'         => $name,
				'value'        => $is_global ? '' : implode( ' | ', $values ),
				'position'     => count( $attributes ),
				'is_visible'   => 1,
				'is_variation' => (int) (bool) $draft->variations,
				'is_taxonomy'  => (int) $is_global,
			];
		}
		$this->add_meta(
			$id,
			$draft->meta + self::PRODUCT_DEFAULTS + array_filter(
				[
					'_product_attributes'    => $attributes,
					'_product_image_gallery' => implode( ',', array_slice( $draft->images, 1 ) ),
					'_wc_rating_count'       => array_count_values( $draft->ratings ),
				]
			) + [
				'total_sales'        => $draft->sales,
				'_wc_average_rating' => $this->average( $draft ),
				'_wc_review_count'   => count( $draft->ratings ),
				'_product_version'   => WC()->version,
			]
		);

		$terms = $draft->terms + $this->global_attributes( $draft ) + [
			'product_type'       => [ $draft->variations ? 'variable' : 'simple' ],
			'product_visibility' => [
				...$draft->is_in_stock() ? [] : [ 'outofstock' ],
				...$draft->ratings ? [ 'rated-' . round( (float) $this->average( $draft ) ) ] : [],
			],
		];
		$this->add_terms( $id, $terms );
		$this->add_reviews( $id, $draft );

		if ( ! $draft->variations ) {
			$this->add_attribute_lookup( $id, $id, $draft, $draft );
		}
		foreach ( $draft->variations as $position => $variation ) {
			$this->add_variation( $id, $draft, $variation, $position );
		}
		return $id;
	}

	private function add_variation( int $parent_id, Draft $product, Draft $variation, int $position ): void {
		$id   = $this->add_post( $variation, $product, $parent_id, $position );
		$meta = [];
		foreach ( array_keys( $product->attributes ) as $name ) {
			$value = $variation->attributes[ $name ][0] ?? '';

			$meta[ 'attribute_' . sanitize_title( $name ) ] = $value && str_starts_with( $name, 'pa_' )
				? $this->terms->get( $name, $value )->slug
				: $value;
		}
		$this->add_meta( $id, $meta );
		$this->add_terms( $id, [ 'product_visibility' => $variation->is_in_stock() ? [] : [ 'outofstock' ] ] );
		$this->add_attribute_lookup( $id, $parent_id, $product, $variation );
	}

	/** What products and variations have in common: the post, prices, stock and the lookup row. */
	private function add_post( Draft $draft, Draft $product, int $parent_id, int $position ): int {
		$id     = ++$this->post_id;
		$time   = gmdate( 'Y-m-d 08:00:00', time() - $product->days_old * DAY_IN_SECONDS );
		$prices = $draft->net_prices();
		$status = $draft->is_in_stock() ? 'instock' : 'outofstock';
		$this->rows->add(
			'posts',
			[
				'ID'                    => $id,
				'post_author'           => 1,
				'post_title'            => $parent_id
					? "$product->name - " . implode( ', ', array_column( $draft->attributes, 0 ) )
					: $draft->name,
				'post_name'             => sanitize_title( $product->sku ) . ( $parent_id ? "-$position" : '' ),
				'post_type'             => $parent_id ? 'product_variation' : 'product',
				'post_parent'           => $parent_id,
				'menu_order'            => $position,
				'post_excerpt'          => $draft->summary,
				'post_content'          => $draft->description ?? $draft->summary,
				'comment_count'         => count( $draft->ratings ),
				'post_date'             => get_date_from_gmt( $time ),
				'post_date_gmt'         => $time,
				'post_modified'         => get_date_from_gmt( $time ),
				'post_modified_gmt'     => $time,
				'post_content_filtered' => '',
				'to_ping'               => '',
				'pinged'                => '',
			]
		);

		$meta = [
			'_sku'           => '' === $draft->sku ? null : $draft->sku,
			'_regular_price' => null === $draft->price ? null : Draft::net( $draft->price ),
			'_sale_price'    => null === $draft->sale ? null : Draft::net( $draft->sale ),
			'_manage_stock'  => null === $draft->stock ? 'no' : 'yes',
			'_stock'         => $draft->stock,
			'_stock_status'  => $status,
			'_thumbnail_id'  => $draft->images[0] ?? null,
		];
		$this->add_meta( $id, array_filter( $meta, static fn( mixed $value ): bool => null !== $value ) );
		foreach ( $prices as $price ) {
			$this->add_meta( $id, [ '_price' => $price ] );
		}

		$this->rows->add(
			'wc_product_meta_lookup',
			[
				'product_id'     => $id,
				'sku'            => $draft->sku,
				'min_price'      => $prices[0],
				'max_price'      => $prices[ count( $prices ) - 1 ],
				'onsale'         => (int) ( null !== $draft->sale ),
				'stock_quantity' => $draft->stock,
				'stock_status'   => $status,
				'rating_count'   => count( $draft->ratings ),
				'average_rating' => $this->average( $draft ),
				'total_sales'    => $draft->sales,
			]
		);
		return $id;
	}

	/** @param array<string, mixed> $meta */
	private function add_meta( int $id, array $meta ): void {
		foreach ( $meta as $key => $value ) {
			$this->rows->add(
				'postmeta',
				[
					'post_id'    => $id,
					'meta_key'   => $key,
					'meta_value' => maybe_serialize( $value ),
				]
			);
		}
	}

	/** @param array<string, list<string>> $terms */
	private function add_terms( int $id, array $terms ): void {
		foreach ( $terms as $taxonomy => $names ) {
			foreach ( $names as $name ) {
				$this->rows->add(
					'term_relationships',
					[
						'object_id'        => $id,
						'term_taxonomy_id' => $this->terms->get( $taxonomy, $name )->term_taxonomy_id,
					]
				);
			}
		}
	}

	private function add_attribute_lookup( int $id, int $parent_id, Draft $product, Draft $draft ): void {
		foreach ( $this->global_attributes( $product ) as $taxonomy => $all ) {
			foreach ( $draft->attributes[ $taxonomy ] ?? $all as $name ) {
				$this->rows->add(
					'wc_product_attributes_lookup',
					[
						'product_id'             => $id,
						'product_or_parent_id'   => $parent_id,
						'taxonomy'               => $taxonomy,
						'term_id'                => $this->terms->get( $taxonomy, $name )->term_id,
						'is_variation_attribute' => (int) ( $id !== $parent_id ),
						'in_stock'               => (int) $draft->is_in_stock(),
					]
				);
			}
		}
	}

	private function add_reviews( int $id, Draft $draft ): void {
		foreach ( $draft->ratings as $stars ) {
			$this->rows->add(
				'comments',
				[
					'comment_ID'       => ++$this->comment_id,
					'comment_post_ID'  => $id,
					'comment_author'   => 'Demo review',
					'comment_content'  => "A generated review, with $stars of 5 stars.",
					'comment_type'     => 'review',
					'comment_date'     => current_time( 'mysql' ),
					'comment_date_gmt' => current_time( 'mysql', true ),
				]
			);
			$this->rows->add(
				'commentmeta',
				[
					'comment_id' => $this->comment_id,
					'meta_key'   => 'rating',
					'meta_value' => $stars,
				]
			);
		}
	}

	/** @return array<string, list<string>> */
	private function global_attributes( Draft $draft ): array {
		return array_filter(
			$draft->attributes,
			static fn( string $name ): bool => str_starts_with( $name, 'pa_' ),
			ARRAY_FILTER_USE_KEY
		);
	}

	private function average( Draft $draft ): string {
		return $draft->ratings ? number_format( array_sum( $draft->ratings ) / count( $draft->ratings ), 2 ) : '0';
	}
}
