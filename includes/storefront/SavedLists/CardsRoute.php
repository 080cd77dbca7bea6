<?php
declare(strict_types=1);

namespace Vitrin\SavedLists;

use Closure;
use Vitrin\Access\PublicRoutes;
use Vitrin\Catalog\Selection;
use Vitrin\Markup\Html;
use WP_Block;
use WP_Error;
use WP_REST_Request;

/**
 * Shows the products of a list that the browser keeps: as the wishlist's cards, or as the block that asks for them.
 * The path is the one that was released with the wishlist.
 *
 * @internal
 */
final class CardsRoute {
	/** @var (Closure(array<int|string, SavedItem>): list<array<string, mixed>>)|null */
	private ?Closure $describe = null;

	/** @var array<string, Closure(ShownItems, WP_Block): void> By block name. */
	private array $printers = [];

	public function __construct(
		private readonly SavedItemVisibility $visibility,
		private readonly PublicRoutes $routes,
	) {}

	public function register(): void {
		$this->routes->add( '/wishlist/cards', $this->answer( ... ) );
	}

	/** @param Closure(array<int|string, SavedItem>): list<array<string, mixed>> $describe Gives `cards`. */
	public function describe_with( Closure $describe ): void {
		$this->describe = $describe;
	}

	/** @param Closure(ShownItems, WP_Block): void $printer Prints `html`, for a request that names such a block. */
	public function print_with( string $block_name, Closure $printer ): void {
		$this->printers[ $block_name ] = $printer;
	}

	/** @return array<string, mixed>|WP_Error */
	private function answer( WP_REST_Request $request ): array|WP_Error {
		$items = SavedItem::from_keys( wp_parse_list( is_string( $request['ids'] ) ? $request['ids'] : '' ) );
		if ( count( $items ) > Selection::LIMIT ) {
			/* translators: %d: a number. */
			$message = sprintf( __( 'Ask for at most %d products at a time.', 'vitrin' ), Selection::LIMIT );
			return new WP_Error( 'vitrin_too_many', $message, [ 'status' => 400 ] );
		}
		$block   = SealedBlock::open( $request['block'] );
		$printer = $this->printers[ $block->name ?? '' ] ?? null;
		if ( isset( $request['block'] ) && ! $printer ) {
			$message = __( 'This page is out of date. Please reload it.', 'vitrin' );
			return new WP_Error( 'vitrin_unknown_block', $message, [ 'status' => 400 ] );
		}
		$shown = $this->visibility->shown( $items );
		if ( ! $shown ) {
			$message = __( 'The products could not be loaded. Please try again.', 'vitrin' );
			return new WP_Error( 'vitrin_wishlist_failed', $message, [ 'status' => 500 ] );
		}

		$answer = $block && $printer
			? [ 'html' => self::with_styles( Html::capture( static fn() => $printer( $shown, $block ) ) ) ]
			: [ 'cards' => $this->describe ? ( $this->describe )( $shown->items ) : [] ];

		return $answer + [ 'gone' => $shown->gone ];
	}

	/**
	 * Adds the rules that WordPress has made for the blocks inside. It numbers some classes from 1 in each request, so
	 * those are renamed, or they would share rules with the page's.
	 */
	private static function with_styles( string $html ): string {
		$css = '' === $html ? '' : wp_style_engine_get_stylesheet_from_context( 'block-supports' );

		return '' === $css
			? $html
			: str_replace( 'wp-elements-', 'wp-elements-' . crc32( $css ) . '-', "$html<style>$css</style>" );
	}
}
