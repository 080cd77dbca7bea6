<?php
declare(strict_types=1);

namespace Vitrin\Swatches;

use WP_Error;
use WP_Term;

/**
 * The colour and image fields on an attribute's term screens, and a preview in its list.
 *
 * @internal
 */
final class SwatchTermScreen {
	private const NONCE = 'vitrin_swatch_nonce';

	/** The transient that keeps an error message across WordPress's redirect after a save. */
	private const REFUSAL = 'vitrin_swatch_refusal';

	public function register(): void {
		add_action( 'admin_init', [ $this, 'attach' ] );
	}

	public function attach(): void {
		add_filter( 'pre_insert_term', [ $this, 'check_new' ] );

		// The Variation Swatches plugin has fields of its own for the same data.
		foreach ( function_exists( 'woo_variation_swatches' ) ? [] : wc_get_attribute_taxonomies() as $attribute ) {
			$type     = (string) $attribute->attribute_type;
			$taxonomy = wc_attribute_taxonomy_name( $attribute->attribute_name );
			if ( 'color' !== $type && 'image' !== $type ) {
				continue;
			}
			add_action(
				"{$taxonomy}_add_form_fields",
				fn() => $this->render( $type, 0, '<div class="form-field">%s%s</div>' )
			);
			add_action(
				"{$taxonomy}_edit_form_fields",
				fn( WP_Term $term ) =>
					$this->render( $type, $term->term_id, '<tr class="form-field"><th scope="row">%s</th><td>%s</td></tr>' )
			);
			add_action( "{$taxonomy}_pre_edit_form", [ $this, 'show_refusal' ] );
			add_action( "{$taxonomy}_pre_add_form", [ $this, 'show_refusal' ] );
			add_action( "saved_$taxonomy", [ $this, 'save' ] );
			add_filter(
				"manage_edit-{$taxonomy}_columns",
				static fn( array $columns ): array => $columns + [ 'vitrin-swatch' => __( 'Swatch', 'vitrin' ) ]
			);
			add_filter(
				"manage_{$taxonomy}_custom_column",
				fn( mixed $html, string $column, int $id ) => 'vitrin-swatch' === $column
					? $this->preview( $type, $id )
					: $html,
				10,
				3
			);
		}
	}

	/** Refuses a new term with an invalid colour before it is created, so that its form stays filled in. */
	public function check_new( mixed $name ): mixed {
		$refusal = self::refusal();
		return '' === $refusal ? $name : new WP_Error( 'vitrin_invalid_color', esc_html( $refusal ) );
	}

	public function show_refusal(): void {
		$key     = self::REFUSAL . get_current_user_id();
		$refusal = get_transient( $key );
		if ( is_string( $refusal ) ) {
			delete_transient( $key );
			wp_admin_notice(
				esc_html( __( 'The colour was not changed.', 'vitrin' ) . " $refusal" ),
				[ 'type' => 'error' ]
			);
		}
	}

	public function save( int $term_id ): void {
		$posted = self::posted( ... );
		if (
			! wp_verify_nonce( (string) $posted( self::NONCE ), self::NONCE )
			|| ! current_user_can( 'edit_term', $term_id )
		) {
			return;
		}

		foreach ( [ TermLook::COLOR, TermLook::SECOND ] as $key ) {
			$text = $posted( "vitrin_$key" );
			if ( '' === $text || CssColor::parse( (string) $text ) ) {
				update_term_meta( $term_id, $key, CssColor::parse( (string) $text ) ?? '' );
			}
		}
		if ( '' !== self::refusal() ) {
			set_transient( self::REFUSAL . get_current_user_id(), self::refusal(), MINUTE_IN_SECONDS );
		}
		if ( null !== $posted( 'vitrin_' . TermLook::SECOND ) ) {
			update_term_meta(
				$term_id,
				TermLook::IS_DUAL,
				get_term_meta( $term_id, TermLook::SECOND, true ) ? 'yes' : 'no'
			);
		}

		$image = $posted( 'vitrin_' . TermLook::IMAGE );
		if ( null !== $image ) {
			update_term_meta(
				$term_id,
				TermLook::IMAGE,
				(int) $image && wp_attachment_is_image( (int) $image ) ? (int) $image : ''
			);
		}
	}

	private static function posted( string $name ): ?string {
		// phpcs:ignore WordPress.Security.NonceVerification -- Verified before anything is saved.
		return isset( $_POST[ $name ] ) ? sanitize_text_field( wp_unslash( $_POST[ $name ] ) ) : null;
	}

	/** What is wrong with the posted colours, or ''. */
	private static function refusal(): string {
		foreach ( [ TermLook::COLOR, TermLook::SECOND ] as $key ) {
			$text = (string) self::posted( "vitrin_$key" );
			if ( '' !== $text && ! CssColor::parse( $text ) ) {
				/* translators: %s: what was typed. Keep "navy" in English. */
				return sprintf( __( '“%s” is not a colour. Use a code such as #1a2b3c, or an English name such as navy.', 'vitrin' ), $text );
			}
		}
		return '';
	}

	/** @param string $row A format for the label and the control. */
	private function render( string $type, int $term_id, string $row ): void {
		wp_enqueue_media();
		wp_enqueue_script( 'wp-color-picker' );
		wp_enqueue_style( 'wp-color-picker' );
		wp_enqueue_script( 'vitrin-term-screen' );
		wp_enqueue_style( 'vitrin-term-screen' );

		$colors = TermLook::colors( $term_id );
		$fields = 'image' === $type
			? [ TermLook::IMAGE => [ __( 'Image', 'vitrin' ), $this->image_control( $term_id ) ] ]
			: [
				TermLook::COLOR  => [
					__( 'Colour', 'vitrin' ),
					$this->color_control( TermLook::COLOR, $colors[0] ?? '' ),
				],
				TermLook::SECOND => [
					__( 'Second colour (optional)', 'vitrin' ),
					$this->color_control( TermLook::SECOND, $colors[1] ?? '' ),
				],
			];

		$nonce = sprintf(
			'<input type="hidden" name="%s" value="%s">',
			self::NONCE,
			esc_attr( wp_create_nonce( self::NONCE ) )
		);
		foreach ( $fields as $key => [ $label, $control ] ) {
			$tag = sprintf( '<label for="vitrin_%s">%s</label>', esc_attr( $key ), esc_html( $label ) );
			// phpcs:ignore WordPress.Security.EscapeOutput -- The controls are escaped as they are made.
			printf( $row, $tag, $control . $nonce );
		}
	}

	private function color_control( string $key, string $color ): string {
		return sprintf(
			'<input type="text" class="vitrin-term-color" id="vitrin_%1$s" name="vitrin_%1$s" value="%2$s">',
			esc_attr( $key ),
			esc_attr( $color )
		);
	}

	private function image_control( int $term_id ): string {
		return sprintf(
			'<div class="vitrin-term-image">%1$s<input type="hidden" name="vitrin_%2$s" value="%3$d"><button type="button" class="button" data-choose>%4$s</button><button type="button" class="button" data-remove>%5$s</button></div>',
			$this->preview( 'image', $term_id ),
			esc_attr( TermLook::IMAGE ),
			TermLook::picture( $term_id ),
			esc_html__( 'Choose image', 'vitrin' ),
			esc_html__( 'Remove', 'vitrin' )
		);
	}

	private function preview( string $type, int $term_id ): string {
		$swatch = new Swatch(
			'',
			'',
			TermLook::colors( $term_id ),
			'image' === $type ? TermLook::picture( $term_id ) : 0,
			0,
			true
		);
		return sprintf( '<span class="vitrin-term-preview" style="%s"></span>', esc_attr( $swatch->style() ) );
	}
}
