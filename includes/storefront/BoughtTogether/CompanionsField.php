<?php
declare(strict_types=1);

namespace Vitrin\BoughtTogether;

use WC_Admin_Meta_Boxes;
use WC_Product;

/**
 * The field "Bought together" among a product's Linked Products.
 *
 * @internal
 */
final class CompanionsField {
	private const FIELD = 'vitrin_together_ids';

	public function register(): void {
		add_action( 'woocommerce_product_options_related', [ $this, 'render' ] );
		add_action( 'woocommerce_admin_process_product_object', [ $this, 'save' ] );

		// Also when an import or the REST API writes it.
		foreach ( [ 'added_post_meta', 'updated_post_meta', 'deleted_post_meta' ] as $hook ) {
			add_action(
				$hook,
				static fn( mixed $meta_id, mixed $id, mixed $key ) =>
					CompanionLists::CHOSEN === $key ? CompanionLists::announce( null ) : null,
				10,
				3
			);
		}
	}

	public function render(): void {
		$id     = (int) get_the_ID();
		$chosen = array_filter( array_map( 'wc_get_product', CompanionLists::own( $id, CompanionLists::CHOSEN ) ) );
		$absent = array_filter(
			$chosen,
			static fn( WC_Product $each ): bool => 'publish' !== $each->get_status()
				|| ! $each->is_visible()
				|| ! Items::is_addable( $each )
		);

		// An empty list sends nothing, so the hidden field tells that this one was on the screen.
		printf(
			'<div class="options_group"><p class="form-field"><label for="%1$s">%2$s</label><input type="hidden" name="%1$s[]" value="">'
			. '<select class="wc-product-search" multiple style="width:50%%" id="%1$s" name="%1$s[]" data-sortable="true" data-placeholder="%3$s" data-action="woocommerce_json_search_products" data-exclude="%4$d" data-exclude_type="external,grouped">',
			esc_attr( self::FIELD ),
			esc_html__( 'Bought together', 'vitrin' ),
			esc_attr__( 'Search products by name or SKU', 'vitrin' ),
			(int) $id
		);
		foreach ( $chosen as $product ) {
			printf(
				'<option value="%d" selected>%s</option>',
				(int) $product->get_id(),
				esc_html( wp_strip_all_tags( $product->get_formatted_name() ) )
			);
		}
		$help = sprintf(
			/* translators: %d: a number. */
			__( 'Up to %d products that shoppers can add with this one in one press. Leave it empty to offer what your orders show.', 'vitrin' ),
			CompanionLists::MOST
		);
		echo '</select> ', wc_help_tip( $help ), '</p>'; // phpcs:ignore WordPress.Security.EscapeOutput -- Escaped by WooCommerce.

		if ( $absent ) {
			$text = sprintf(
				/* translators: %s: names of products. */
				__( 'Not offered at present: %s. Only simple and variable products are, if they are listed in the shop, are in stock and have no add-on fields.', 'vitrin' ),
				wp_sprintf_l( '%l', array_map( static fn( WC_Product $each ): string => $each->get_name(), $absent ) )
			);
			printf( '<p class="form-field">%s</p>', esc_html( $text ) );
		}
		echo '</div>';
	}

	public function save( WC_Product $product ): void {
		// phpcs:ignore WordPress.Security -- WooCommerce has checked the nonce and the user, and only IDs are kept.
		$posted = $_POST[ self::FIELD ] ?? null;
		if ( ! is_array( $posted ) ) {
			return;
		}

		$ids = array_filter(
			CompanionLists::ids_in( $posted ),
			static fn( int $id ): bool => $id !== $product->get_id() && 'product' === get_post_type( $id )
		);
		if ( count( $ids ) > CompanionLists::MOST ) {
			WC_Admin_Meta_Boxes::add_error(
				esc_html(
					sprintf(
						/* translators: %d: a number. */
						__( '“Bought together” was not changed: it takes up to %d products.', 'vitrin' ),
						CompanionLists::MOST
					)
				)
			);
		} elseif ( $ids ) {
			$product->update_meta_data( CompanionLists::CHOSEN, array_values( $ids ) );
		} else {
			$product->delete_meta_data( CompanionLists::CHOSEN );
		}
	}
}
