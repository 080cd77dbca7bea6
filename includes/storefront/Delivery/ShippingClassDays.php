<?php
declare(strict_types=1);

namespace Vitrin\Delivery;

use WP_Term;

/**
 * A shipping class's own handling and transit days, and their columns on WooCommerce's screen of classes.
 *
 * That screen cannot refuse one field without losing the others. So the text is stored as typed, a fault is shown
 * beside it, and the class gets no estimate until it is mended.
 *
 * @internal
 */
final class ShippingClassDays {
	/** The term meta, which also name the screen's fields. */
	public const META = [
		'handling' => 'vitrin_handling_days',
		'transit'  => 'vitrin_transit_days',
	];

	public function register(): void {
		add_filter( 'woocommerce_shipping_classes_columns', [ $this, 'add_columns' ] );
		add_filter( 'woocommerce_get_shipping_classes', [ $this, 'add_values' ] );
		// WooCommerce has checked the nonce and the user's rights.
		add_action( 'woocommerce_shipping_classes_save_class', [ $this, 'save' ], 10, 2 );
	}

	/** @return array{handling?: string, transit?: string} As typed. What is left empty follows the shop's setting. */
	public static function of( int $class_id ): array {
		return array_filter(
			array_map( static fn( string $key ): string => self::typed( $class_id, $key ), self::META ),
			static fn( string $typed ): bool => '' !== $typed
		);
	}

	/** @return array<mixed> */
	public function add_columns( mixed $columns ): array {
		$ours = [
			self::META['handling'] => __( 'Working days for handling', 'vitrin' ),
			self::META['transit']  => __( 'Working days in transit', 'vitrin' ),
		];
		foreach ( $ours as $key => $label ) {
			add_action( "woocommerce_shipping_classes_column_$key", static fn() => self::print_cell( $key, $label ) );
		}
		return (array) $columns + $ours;
	}

	/** The screen's script draws each class from the properties of its term. */
	public function add_values( mixed $classes ): mixed {
		$fill = static function ( mixed $term ): mixed {
			if ( $term instanceof WP_Term ) {
				$term = clone $term;
				foreach ( self::META as $key ) {
					$typed = self::typed( $term->term_id, $key );
					// @phpstan-ignore property.notFound, property.notFound, property.notFound, property.notFound (WP_Term allows dynamic properties.)
					[ $term->$key, $term->{"{$key}_fault"} ] = [ $typed, Days::fault( $typed ) ];
				}
			}
			return $term;
		};
		return is_admin() && is_array( $classes ) ? array_map( $fill, $classes ) : $classes;
	}

	public function save( mixed $id, mixed $fields ): void {
		foreach ( $id && is_array( $fields ) ? self::META : [] as $key ) {
			if ( is_string( $fields[ $key ] ?? null ) ) {
				update_term_meta( (int) $id, $key, wp_slash( sanitize_text_field( $fields[ $key ] ) ) );
			}
		}
	}

	private static function typed( int $class_id, string $key ): string {
		$value = $class_id ? get_term_meta( $class_id, $key, true ) : '';
		return is_scalar( $value ) ? trim( (string) $value ) : '';
	}

	/** An Underscore template. WooCommerce shows `view` in the table, and `edit` in its dialog. */
	private static function print_cell( string $key, string $label ): void {
		printf(
			'<div class="view">{{ data.%1$s }}<# if ( data.%1$s_fault ) { #><p class="notice notice-error inline">{{ data.%1$s_fault }} %2$s</p><# } #></div>'
			. '<div class="edit"><input type="text" name="%1$s" data-attribute="%1$s" value="{{ data.%1$s }}" aria-label="%3$s" placeholder="%4$s"></div>',
			esc_attr( $key ),
			esc_html__( 'Until then, this class has no delivery estimate.', 'vitrin' ),
			esc_attr( $label ),
			esc_attr__( 'As in Vitrin’s settings', 'vitrin' )
		);
	}
}
