<?php
declare(strict_types=1);

namespace Vitrin\Swatches;

use WC_Cache_Helper;

/**
 * Swatch plugins use the same attribute types and term meta as we do, and wipe them when they are deleted. So this
 * reads that data before any plugin is uninstalled, and puts back what is missing afterwards.
 *
 * @internal
 */
final class SwatchDataGuard {
	private const TYPES = [ 'color', 'image', 'button', 'radio', 'wc-visual' ];

	private const KEYS = [ TermLook::COLOR, TermLook::SECOND, TermLook::IS_DUAL, TermLook::IMAGE ];

	/** @var array<int, string> By attribute. */
	private array $types = [];

	/** @var array<int, array<string, mixed>> By term and key. */
	private array $looks = [];

	public function register(): void {
		add_action( 'pre_uninstall_plugin', [ $this, 'remember' ] );
	}

	public function remember(): void {
		$this->put_back();

		foreach ( wc_get_attribute_taxonomies() as $attribute ) {
			if ( in_array( $attribute->attribute_type, self::TYPES, true ) ) {
				$this->types[ (int) $attribute->attribute_id ] = $attribute->attribute_type;
			}
			$terms = get_terms(
				[
					'taxonomy'   => wc_attribute_taxonomy_name( $attribute->attribute_name ),
					'hide_empty' => false,
				]
			);
			foreach ( is_array( $terms ) ? $terms : [] as $term ) {
				foreach ( self::KEYS as $key ) {
					$this->looks[ $term->term_id ][ $key ] = get_term_meta( $term->term_id, $key, true );
				}
			}
		}
		// WordPress has no action for the end of an uninstall. `delete_plugin` follows on the plugins screen, and
		// `shutdown` covers WP-CLI.
		add_action( 'delete_plugin', [ $this, 'put_back' ] );
		add_action( 'shutdown', [ $this, 'put_back' ] );
	}

	public function put_back(): void {
		global $wpdb;

		foreach ( $this->types as $id => $type ) {
			// By SQL, since `wc_update_attribute()` refuses a type that is not registered, and would rewrite the whole
			// attribute.
			$wpdb->update(
				"{$wpdb->prefix}woocommerce_attribute_taxonomies",
				[ 'attribute_type' => $type ],
				[ 'attribute_id' => $id ]
			);
		}
		if ( $this->types ) {
			delete_transient( 'wc_attribute_taxonomies' );
			WC_Cache_Helper::invalidate_cache_group( 'woocommerce-attributes' );
		}
		foreach ( $this->looks as $term_id => $look ) {
			foreach ( array_filter( $look ) as $key => $value ) {
				add_term_meta( $term_id, $key, wp_slash( $value ), true );
			}
		}
		$this->types = [];
		$this->looks = [];
	}
}
