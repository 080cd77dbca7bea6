<?php
declare(strict_types=1);

namespace Vitrin\Product;

use WC_Product;
use WP_HTML_Tag_Processor;

/**
 * Fires `woocommerce_{type}_add_to_cart` to print a product's form. Our form replaces WooCommerce's for its four
 * built-in types. Other types print their own.
 *
 * @internal
 */
final class ProductTypeForm {
	/** The fields that WooCommerce's handler reads, and our own. */
	private const OWN_FIELD = '/^(add-to-cart|product_id|variation_id|quantity(\[\d+\])?|vitrin-.+|attribute_.+)$/';

	/** @return non-empty-string */
	public static function hook( WC_Product $product ): string {
		return "woocommerce_{$product->get_type()}_add_to_cart";
	}

	/** @param callable(): mixed $own_form */
	public static function render( WC_Product $product, callable $own_form ): void {
		$hook = self::hook( $product );
		if ( doing_action( $hook ) ) {
			$own_form();
			return;
		}
		// WooCommerce's callback has the same name as the action.
		$stand_ins = in_array( $product->get_type(), ProductFormRenderer::TYPES, true )
			&& ! self::has_plugins_template( $product->get_type() )
			? [ $hook => $own_form ]
			: [];
		StandInCallbacks::fire( $hook, $stand_ins );
	}

	/**
	 * Whether a plugin replaces WooCommerce's template for this form. Asking has a side effect that we rely on: plugins
	 * load their scripts when that template is looked up.
	 */
	public static function has_plugins_template( string $type ): bool {
		$name = "single-product/add-to-cart/$type.php";
		$file = wp_normalize_path(
			// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own filter.
			(string) apply_filters( 'wc_get_template', wc_locate_template( $name ), $name, [], '', '' )
		);

		$homes = array_map(
			'wp_normalize_path',
			[ WC()->plugin_path(), get_template_directory(), get_stylesheet_directory() ]
		);
		return ! array_filter( $homes, static fn( string $home ): bool => str_starts_with( $file, "$home/" ) );
	}

	/**
	 * Whether a form works only on the product's page, where its plugins' scripts are. That is so for a plugin's
	 * product type, a form with a plugin's field, and a product that WooCommerce would not add from a list.
	 */
	public static function needs_page( WC_Product $product, string $html ): bool {
		$tags = new WP_HTML_Tag_Processor( $html );
		while ( $tags->next_tag() ) {
			if ( 'FORM' === $tags->get_tag() ? ! $tags->has_class( 'vitrin-form' ) : self::is_plugins_field( $tags ) ) {
				return true;
			}
		}
		return $product->is_type( 'simple' )
			&& str_contains( $html, 'vitrin-form__add' )
			&& ! $product->supports( 'ajax_add_to_cart' );
	}

	/** A hidden field that has its value needs no script to fill it in. */
	private static function is_plugins_field( WP_HTML_Tag_Processor $tag ): bool {
		return in_array( $tag->get_tag(), [ 'INPUT', 'SELECT', 'TEXTAREA' ], true )
			&& ! preg_match(
				self::OWN_FIELD,
				(string) ( $tag->get_attribute( 'name' ) ?? $tag->get_attribute( 'data-attribute_name' ) )
			)
			&& ( 'hidden' !== $tag->get_attribute( 'type' ) || '' === (string) $tag->get_attribute( 'value' ) );
	}
}
