<?php
declare(strict_types=1);

namespace Vitrin\ProductFields;

use Vitrin\Markup\Html;
use WC_Admin_Meta_Boxes;

/**
 * A field's control on WooCommerce's screens.
 *
 * @internal
 */
final class FieldControl {
	/** A format for `render()`, in a panel of the product screen. */
	public const PANEL_ROW = '<p class="form-field">%s%s</p>';

	/** @return array<mixed> What was posted, for `FieldSet`. */
	public static function posted(): array {
		// phpcs:ignore WordPress.Security.NonceVerification -- The screens check theirs before they save.
		return (array) wp_unslash( $_POST );
	}

	/** @param list<string> $refusals To be shown on the product screen. */
	public static function report( array $refusals ): void {
		foreach ( $refusals as $refusal ) {
			WC_Admin_Meta_Boxes::add_error( self::kept( $refusal ) );
		}
	}

	/** @return string As HTML. */
	public static function kept( string $refusal ): string {
		return esc_html( "$refusal " . __( 'The field was not changed.', 'vitrin' ) );
	}

	/**
	 * @param string   $row       A format for the label and the control.
	 * @param string   $inherited What applies while the field is empty.
	 * @param int|null $index     Of a variation among those on the screen.
	 */
	public static function render(
		Field $field,
		string $row,
		string $value,
		string $inherited = '',
		?int $index = null,
	): void {
		$id         = $field->key . $index;
		$has_help   = '' !== $field->help && null === $index;
		$attributes = [
			'id'               => $id,
			'name'             => null === $index ? $field->key : "variable_{$field->key}[$index]",
			'aria-describedby' => $has_help ? "$id-help" : false,
		];
		$control    = Html::capture( static fn() => self::control( $field, $attributes, $value, $inherited ) );
		$help       = sprintf(
			'<span class="description vitrin-field-help" id="%s-help">%s</span>',
			esc_attr( $id ),
			esc_html( $field->help )
		);

		wp_enqueue_style( 'vitrin-fields' );
		// phpcs:disable WordPress.Security.EscapeOutput -- Each piece is escaped as it is made.
		printf(
			$row,
			sprintf( '<label for="%s">%s</label>', esc_attr( $id ), esc_html( $field->label ) ),
			$control . ( $has_help ? $help : '' )
		);
		// phpcs:enable
	}

	/** @param array<string, string|bool> $attributes */
	private static function control( Field $field, array $attributes, string $value, string $inherited ): void {
		if ( FieldKind::Amount === $field->kind ) {
			[ $value, $inherited ] = str_replace( '.', wc_get_price_decimal_separator(), [ $value, $inherited ] );
		}
		$typed = $attributes + [
			'class'       => 'short',
			'maxlength'   => $field->longest,
			'placeholder' => $inherited,
		];

		match ( $field->kind ) {
			FieldKind::Country => self::countries( $attributes, $value, $inherited ),
			FieldKind::Documents => self::documents( $attributes, $value ),
			FieldKind::Lines => self::element( 'textarea', $typed + [ 'rows' => 4 ], esc_textarea( $value ) ),
			default => self::element( 'input', $typed + compact( 'value' ) + [ 'type' => 'text' ] ),
		};
	}

	/** @param array<string, string|bool> $attributes */
	private static function countries( array $attributes, string $value, string $inherited ): void {
		$countries = WC()->countries->get_countries();
		$none      = isset( $countries[ $inherited ] ) ? "($countries[$inherited])" : '—';
		$options   = '';
		// A plugin may have taken the stored country off the list, and saving must not lose it.
		foreach ( [ '' => $none ] + $countries + [ $value => $value ] as $code => $name ) {
			$options .= sprintf(
				'<option value="%s"%s>%s</option>',
				esc_attr( (string) $code ),
				selected( $code, $value, false ),
				esc_html( $name )
			);
		}
		self::element( 'select', $attributes + [ 'class' => 'short' ], $options );
	}

	/** @param array<string, string|bool> $attributes */
	private static function documents( array $attributes, string $value ): void {
		$documents = Documents::of( $value );
		wp_enqueue_media();
		wp_enqueue_script( 'vitrin-fields' );

		echo '<span class="vitrin-documents">';
		self::element(
			'input',
			[
				'type'        => 'hidden',
				'name'        => $attributes['name'],
				'value'       => implode( ',', array_keys( $documents ) ),
				'data-titles' => (string) wp_json_encode( array_column( $documents, 'title' ) ),
			]
		);
		$label = __( 'Add documents', 'vitrin' );
		self::element(
			'button',
			[
				'type'       => 'button',
				'class'      => 'button',
				'name'       => false,
				// Or the field's label would be its name.
				'aria-label' => $label,
			] + $attributes,
			esc_html( $label )
		);
		echo '</span>';
	}

	/**
	 * @param array<string, string|int|bool> $attributes
	 * @param string|null                    $html       Escaped. Null for an element without an end tag.
	 */
	private static function element( string $tag, array $attributes, ?string $html = null ): void {
		echo '<' . tag_escape( $tag );
		Html::attributes( $attributes );
		echo null === $html ? '>' : ">$html</$tag>"; // phpcs:ignore WordPress.Security.EscapeOutput -- See above.
	}
}
