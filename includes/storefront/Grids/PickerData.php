<?php
declare(strict_types=1);

namespace Vitrin\Grids;

use Vitrin\Filters\RangeFilter;

/**
 * Tells the editor's pickers which API the user may call, and which kinds of grid, attributes and ranges the shop has.
 *
 * @internal
 */
final class PickerData {
	public function register(): void {
		add_action( 'enqueue_block_editor_assets', [ $this, 'add' ] );
	}

	public function add(): void {
		$data = [
			'canManageCatalog' => wc_rest_check_post_permissions( 'product' )
				&& wc_rest_check_product_term_permissions( 'product_cat' ),
			'gridKinds'        => GridKinds::for_editor(),
			'attributes'       => array_map(
				static fn( object $attribute ): array => [
					'id'   => (int) ( $attribute->attribute_id ?? 0 ),
					'slug' => (string) ( $attribute->attribute_name ?? '' ),
					'name' => (string) ( $attribute->attribute_label ?? '' ),
				],
				array_values( wc_get_attribute_taxonomies() )
			),
			'ranges'           => RangeFilter::for_editor(),
		];
		// Every block's script needs wp-blocks, so this comes before any of them.
		wp_add_inline_script(
			'wp-blocks',
			'window.vitrinEditor = ' . wp_json_encode( $data, JSON_HEX_TAG ) . ';',
			'before'
		);
	}
}
