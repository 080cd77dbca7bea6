<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

use Vitrin\Blocks\BlockAttributes;

/**
 * How the cards of one list look.
 *
 * @internal
 */
final class CardOptions {
	public const RATIOS = [ '3/4', '1/1', '4/5', '2/3', '4/3', '16/9', 'auto' ];

	private const PARTS = [
		'image'      => 'showImage',
		'hoverImage' => 'showHoverImage',
		'badges'     => 'showBadges',
		'title'      => 'showTitle',
		'price'      => 'showPrice',
		'rating'     => 'showRating',
		'button'     => 'showButton',
		'swatches'   => 'showSwatches',
		'quickView'  => 'showQuickView',
		'wishlist'   => 'showWishlist',
	];

	/**
	 * @param string       $style  `minimal`, `classic`, `boxed`, `row` for narrow places, or `blocks`.
	 * @param list<string> $parts  Keys of PARTS, `lowestPrice` or `sizes`.
	 * @param string       $sizes  The images' `sizes` attribute.
	 * @param int          $in_view How many cards may be on screen when the page opens.
	 * @param bool         $leads  The list is what the page is about, so those are its first pictures.
	 */
	public function __construct(
		public readonly string $style,
		private readonly array $parts,
		public readonly string $sizes,
		public readonly int $heading_level = 2,
		public readonly int $in_view = 0,
		public readonly bool $leads = false,
	) {}

	public static function from_attributes( BlockAttributes $attributes, string $sizes, int $in_view ): self {
		return new self(
			$attributes->choice( 'cardStyle', [ 'minimal', 'classic', 'boxed' ] ),
			[
				...array_keys(
					array_filter( self::PARTS, static fn( string $name ): bool => $attributes->flag( $name, true ) )
				),
				...$attributes->flag( 'showLowestPrice' ) ? [ 'lowestPrice' ] : [],
			],
			$sizes,
			// The list's own heading goes one level above, and that must not be the page's.
			max( '' === $attributes->text( 'heading' ) ? 2 : 3, $attributes->number( 'headingLevel', 2, 2, 6 ) ),
			$in_view,
			'archive' === $attributes->text( 'kind' ) && ! is_singular()
		);
	}

	/** Whether no switch has made it differ from the usual card. The lowest price is a matter of law, not of looks. */
	public function is_usual(): bool {
		return 'minimal' === $this->style && ! array_diff( array_keys( self::PARTS ), $this->parts );
	}

	/** @param list<string> $parts */
	public function with( string $style, array $parts ): self {
		return new self( ...compact( 'style', 'parts' ) + get_object_vars( $this ) );
	}

	public function without( string $part ): self {
		return $this->with( $this->style, array_values( array_diff( $this->parts, [ $part ] ) ) );
	}

	public function shows( string $part ): bool {
		return in_array( $part, $this->parts, true );
	}
}
