<?php
declare(strict_types=1);

namespace Vitrin\Reviews;

use Vitrin\Http\Address;

/**
 * Which reviews an address asks for. A value that makes no sense reads as the default.
 *
 * @internal
 */
final class ReviewChoice {
	public const STARS = 'review-stars';
	public const ORDER = 'review-order';
	public const PAGE  = 'review-page';

	/** Asks for the page that has this review or reply. */
	public const ID = 'review-id';

	/** Says what became of a review that was just sent: `held` or `published`. */
	public const SENT = 'review-sent';

	public const PARAMS = [ self::STARS, self::ORDER, self::PAGE, self::ID, self::SENT ];

	/** The first is the default. */
	private const ORDERS = [ 'newest', 'oldest', 'highest', 'lowest' ];

	/** @param int $stars 0 for all reviews. */
	public function __construct(
		public readonly Address $base,
		public readonly int $stars = 0,
		public readonly string $order = 'newest',
		public readonly int $page = 1,
		public readonly int $id = 0,
		public readonly string $sent = '',
	) {}

	public static function current(): self {
		$address = Address::current();
		$text    = static fn( string $name ): string => is_string( $address->params[ $name ] ?? null )
			? strtolower( trim( $address->params[ $name ] ) )
			: '';
		$number  = static fn( string $name ): int => ctype_digit( $text( $name ) ) ? (int) $text( $name ) : 0;
		$id      = $number( self::ID );
		$orders  = $id ? [] : array_keys( self::orders() );

		return new self(
			$address->without( 'unapproved', 'moderation-hash', 'replytocom', ...self::PARAMS ),
			! $id && wc_review_ratings_enabled() && $number( self::STARS ) <= 5 ? $number( self::STARS ) : 0,
			in_array( $text( self::ORDER ), $orders, true ) ? $text( self::ORDER ) : self::ORDERS[0],
			max( 1, $number( self::PAGE ) ),
			$id,
			$text( self::SENT )
		);
	}

	/** @return array<string, string> The orders on offer, with their names. */
	public static function orders(): array {
		$names = [
			_x( 'Newest', 'an order of reviews', 'vitrin' ),
			_x( 'Oldest', 'an order of reviews', 'vitrin' ),
			_x( 'Highest rating', 'an order of reviews', 'vitrin' ),
			_x( 'Lowest rating', 'an order of reviews', 'vitrin' ),
		];
		return array_slice( array_combine( self::ORDERS, $names ), 0, wc_review_ratings_enabled() ? null : 2 );
	}

	/** This choice with something changed. Defaults are left out, so that each list has one address. */
	public function url( ?int $stars = null, ?string $order = null, int $page = 1 ): string {
		$order ??= $this->order;
		$params = [
			self::STARS => $stars ?? $this->stars,
			self::ORDER => self::ORDERS[0] === $order ? '' : $order,
			self::PAGE  => $page > 1 ? $page : 0,
		];
		return $this->base->with( array_filter( $params ) )->url();
	}
}
