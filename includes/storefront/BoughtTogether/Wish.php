<?php
declare(strict_types=1);

namespace Vitrin\BoughtTogether;

/**
 * What the block's form says about one product. Any product can be named, as in any add to cart.
 *
 * @internal
 */
final class Wish {
	/** The form's fields are `vitrin-together[<ID>][<name>]`. The names are `add`, `quantity` and `attribute_…`. */
	public const FIELD = 'vitrin-together';

	/** The companions, and the product itself. */
	public const MOST = CompanionLists::MOST + 1;

	private const LARGEST_QUANTITY = 1e6;

	/** @param array<string, string> $choice By field. Only ever compared with the product's own values. */
	public function __construct(
		public readonly bool $is_ticked,
		public readonly ?float $quantity,
		public readonly array $choice,
	) {}

	/** @return array<int, self>|null By product. Null for none, too many, or anything that is not the form's. */
	public static function all_in( mixed $fields ): ?array {
		if ( ! is_array( $fields ) || ! $fields || count( $fields ) > self::MOST ) {
			return null;
		}

		$wishes = [];
		foreach ( $fields as $id => $own ) {
			if ( ! is_int( $id ) || ! is_array( $own ) ) {
				return null;
			}
			$quantity      = $own['quantity'] ?? null;
			$wishes[ $id ] = new self(
				! empty( $own['add'] ),
				is_numeric( $quantity ) && $quantity > 0 ? min( (float) $quantity, self::LARGEST_QUANTITY ) : null,
				array_filter( $own, 'is_string' )
			);
		}
		return $wishes;
	}

	/** @return array<int, self>|null Those that this request has posted. */
	public static function posted(): ?array {
		// phpcs:ignore WordPress.Security -- Adding to one's own cart takes no nonce, and the values are checked above.
		return self::all_in( wp_unslash( $_POST[ self::FIELD ] ?? null ) );
	}

	/** What to tell whoever sent fields that `all_in()` does not take. */
	public static function complaint(): string {
		/* translators: %d: a number. */
		return sprintf( __( 'Give up to %d products, each under its ID.', 'vitrin' ), self::MOST );
	}
}
