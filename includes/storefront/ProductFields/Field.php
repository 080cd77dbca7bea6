<?php
declare(strict_types=1);

namespace Vitrin\ProductFields;

use Closure;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is text, escaped where it is shown.

/**
 * A fact that the owner enters: on a screen, in a CSV file or through the REST API. It is stored as text, in meta.
 *
 * @internal
 */
final class Field {
	/** Its name in forms, in REST and among the importer's columns. */
	public readonly string $key;
	public readonly string $meta;

	/**
	 * @param string                         $english The label untranslated, which the importer knows in any language.
	 * @param int                            $longest In characters.
	 * @param (Closure(string): string)|null $read    Gives a text's stored form, or throws a Refusal.
	 * @param string                         $prefix  Of the key, where a row has the same field for two things.
	 */
	public function __construct(
		private readonly string $name,
		public readonly string $english,
		public readonly string $label,
		public readonly FieldKind $kind,
		public readonly int $longest,
		private readonly ?Closure $read = null,
		public readonly string $help = '',
		string $prefix = '',
	) {
		$this->key  = "vitrin_$prefix$name";
		$this->meta = "_vitrin_$name";
	}

	/** The same field as a CSV column about a product's brand. */
	public function of_brand(): self {
		/* translators: %s: a field's name. */
		$label = sprintf( __( 'Brand: %s', 'vitrin' ), $this->label );

		return new self(
			$this->name,
			"Brand: $this->english",
			$label,
			$this->kind,
			$this->longest,
			$this->read,
			prefix: 'brand_'
		);
	}

	/**
	 * @param 'post'|'term' $type
	 * @return string Empty also where something else than text has been stored.
	 */
	public static function text( string $type, int $id, string $meta ): string {
		$value = get_metadata( $type, $id, $meta, true );

		return is_scalar( $value ) ? trim( (string) $value ) : '';
	}

	/** @param 'post'|'term' $type */
	public function stored( string $type, int $id ): string {
		return self::text( $type, $id, $this->meta );
	}

	/**
	 * @return string What to store. Empty clears the field.
	 * @throws Refusal With the field's name and the cause.
	 */
	public function clean( mixed $given ): string {
		try {
			$text = $this->tidy( $given );

			return '' === $text || ! $this->read ? $text : ( $this->read )( $text );
		} catch ( Refusal $refusal ) {
			/* translators: 1: a field's name, 2: what is wrong with its value. */
			throw new Refusal( sprintf( __( '%1$s: %2$s', 'vitrin' ), $this->label, $refusal->getMessage() ) );
		}
	}

	public function for_csv( string $stored ): string {
		// An ID would mean another file in another site.
		return FieldKind::Documents === $this->kind
			? implode( ', ', array_column( Documents::of( $stored ), 'url' ) )
			: $stored;
	}

	/** @return string|list<int> */
	public function for_rest( string $stored ): string|array {
		return FieldKind::Documents === $this->kind ? array_keys( Documents::of( $stored ) ) : $stored;
	}

	/** @return array<string, mixed> */
	public function schema(): array {
		$type = FieldKind::Documents === $this->kind
			? [
				'type'  => 'array',
				'items' => [ 'type' => [ 'integer', 'string' ] ],
			]
			: [ 'type' => 'string' ];

		return $type + [
			'description' => $this->label,
			'context'     => [ 'view', 'edit' ],
		];
	}

	/** Tags are kept, since the value is escaped where it is printed: "Not for children <3 years" must survive. */
	private function tidy( mixed $given ): string {
		if ( FieldKind::Documents === $this->kind && is_array( $given ) ) {
			$given = array_filter( $given, 'is_scalar' ) === $given ? implode( ',', $given ) : null;
		}
		if ( ! is_scalar( $given ) || is_bool( $given ) || ! wp_is_valid_utf8( (string) $given ) ) {
			throw new Refusal( __( 'This must be text.', 'vitrin' ) );
		}
		$text = (string) preg_replace( '/\R/u', "\n", (string) $given );
		if ( mb_strlen( $text ) > $this->longest ) {
			$most = number_format_i18n( $this->longest );
			throw new Refusal(
				/* translators: %s: a number. */
				sprintf( __( 'This may be at most %s characters long.', 'vitrin' ), $most )
			);
		}
		$has_lines = in_array( $this->kind, [ FieldKind::Lines, FieldKind::Documents ], true );
		$lines     = array_map(
			static fn( string $line ): string =>
				trim( (string) preg_replace( '/[\p{Z}\p{Cc}\x{200B}\x{FEFF}]+/u', ' ', $line ) ),
			$has_lines ? explode( "\n", $text ) : [ $text ]
		);
		return implode( "\n", array_diff( $lines, [ '' ] ) );
	}
}
