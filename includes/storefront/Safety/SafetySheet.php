<?php
declare(strict_types=1);

namespace Vitrin\Safety;

use Vitrin\ProductFields\Field;

/**
 * The safety information of a product or a brand.
 *
 * @internal
 */
final class SafetySheet {
	/**
	 * @param list<string> $warnings  As plain text.
	 * @param list<int>    $documents In the media library.
	 */
	public function __construct(
		public readonly ?Party $manufacturer = null,
		public readonly ?Party $responsible = null,
		public readonly array $warnings = [],
		public readonly array $documents = [],
		public readonly string $model = '',
	) {}

	/** @param 'post'|'term' $type What is entered in our fields, for this product or brand alone. */
	public static function stored( string $type, int $id ): self {
		$text  = static fn( string $name ): string => Field::text( $type, $id, "_vitrin_$name" );
		$party = static function ( string $role ) use ( $text ): ?Party {
			$values = array_map( $text, [ "{$role}_name", "{$role}_address", "{$role}_country", "{$role}_contact" ] );

			return '' === implode( '', $values ) ? null : new Party( $values[0], $values[1], $values[2], $values[3] );
		};
		return new self(
			$party( 'manufacturer' ),
			$party( 'responsible' ),
			array_values( array_diff( explode( "\n", $text( 'warnings' ) ), [ '' ] ) ),
			array_values( array_filter( wp_parse_id_list( $text( 'documents' ) ) ) ),
			$text( 'model' )
		);
	}

	/** With another's parts where this has none. A party is taken whole, so that two addresses are never mixed. */
	public function over( self $other ): self {
		// A manufacturer in the EU answers for itself, and the other's responsible person acts for someone else.
		$needs_person = ! $other->manufacturer || ! $this->manufacturer?->is_in_eu();

		return new self(
			$this->manufacturer ?? $other->manufacturer,
			$this->responsible ?? ( $needs_person ? $other->responsible : null ),
			$this->warnings ? $this->warnings : $other->warnings,
			$this->documents ? $this->documents : $other->documents,
			'' === $this->model ? $other->model : $this->model
		);
	}

	/** Less what the page shows elsewhere. */
	public function without( self $shown ): self {
		return new self(
			$shown->manufacturer ? null : $this->manufacturer,
			$shown->responsible ? null : $this->responsible,
			array_values( array_diff( $this->warnings, $shown->warnings ) ),
			array_values( array_diff( $this->documents, $shown->documents ) ),
			$this->model
		);
	}

	public function is_empty(): bool {
		return ! array_filter( get_object_vars( $this ) );
	}

	public function lacks_responsible_person(): bool {
		return false === $this->manufacturer?->is_in_eu()
			&& ( ! $this->responsible || false === $this->responsible->is_in_eu() );
	}

	/** @return list<string> What the law asks for and the owner has not given. Nothing is asked of an empty sheet. */
	public function gaps(): array {
		$gaps = [
			[
				$this->lacks_responsible_person() && ! $this->responsible,
				__( 'The manufacturer is outside the EU, and has no responsible person in the EU.', 'vitrin' ),
			],
			[
				false === $this->responsible?->is_in_eu(),
				__( 'The responsible person must have an address in the EU.', 'vitrin' ),
			],
			[
				$this->manufacturer ? ! $this->manufacturer->is_complete() : (bool) $this->responsible,
				__( 'The manufacturer needs a name, a postal address, a country, and an e-mail or web address.', 'vitrin' ),
			],
			[
				false === $this->responsible?->is_complete(),
				__( 'The responsible person needs a name, a postal address, a country, and an e-mail or web address.', 'vitrin' ),
			],
		];
		return array_column( array_filter( $gaps, static fn( array $gap ): bool => $gap[0] ), 1 );
	}
}
