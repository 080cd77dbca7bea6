<?php
declare(strict_types=1);

namespace Vitrin\Compare;

/**
 * The products that an address names, as in `?vitrin-compare=12,34`.
 *
 * @internal
 */
final class CompareLink {
	public const PARAM = 'vitrin-compare';

	/** `src/store/compare` has the same. */
	public const LIMIT = 4;

	/**
	 * @param list<int> $ids            The first that fit.
	 * @param bool      $has_more       It names more than that.
	 * @param bool      $has_unreadable Some of it is no ID.
	 */
	private function __construct(
		public readonly array $ids,
		public readonly bool $has_more,
		public readonly bool $has_unreadable,
	) {}

	/** Null if this request's address has no such parameter. */
	public static function current(): ?self {
		// phpcs:ignore WordPress.Security -- Only numbers are taken from it, and it changes nothing.
		return isset( $_GET[ self::PARAM ] ) ? self::read( wp_unslash( $_GET[ self::PARAM ] ) ) : null;
	}

	public static function read( mixed $value ): self {
		$text = implode(
			',',
			array_map( static fn( mixed $each ): string => is_scalar( $each ) ? "$each" : '?', (array) $value )
		);
		// A message may have encoded the commas again, or put a full stop or a bracket after the link.
		$words = preg_split( '/(?:[\s,;|+]|%2C)+/i', rtrim( $text, '.!)]>"\'/' ), -1, PREG_SPLIT_NO_EMPTY );
		$words = is_array( $words ) ? $words : [];
		$valid = (array) preg_grep( '/^0*[1-9]\d{0,14}$/', $words );
		$ids   = array_unique( array_map( 'intval', $valid ) );

		return new self(
			array_slice( array_values( $ids ), 0, self::LIMIT ),
			count( $ids ) > self::LIMIT,
			count( $valid ) < count( $words )
		);
	}

	/** @return list<string> What the visitor should know of how the address was read. */
	public function notes(): array {
		$too_many = sprintf(
			/* translators: %d: a number, 4. */
			__( 'You can compare up to %d products. This link names more, so the rest are left out.', 'vitrin' ),
			self::LIMIT
		);

		return [
			...$this->has_unreadable
				? [ __( 'Part of this link could not be read. It may have been changed or cut short.', 'vitrin' ) ]
				: [],
			...$this->has_more ? [ $too_many ] : [],
		];
	}
}
