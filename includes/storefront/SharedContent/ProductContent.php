<?php
declare(strict_types=1);

namespace Vitrin\SharedContent;

use Generator;
use Vitrin\Languages\Languages;
use WC_Product;
use WP_Post;

/**
 * Finds the size guide and the tabs of a product, in the visitor's language.
 *
 * @internal
 */
final class ProductContent {
	public function __construct( private readonly ContentIndex $index, private readonly PieceRenderer $renderer ) {}

	public function size_guide( WC_Product $product ): ?Piece {
		$guides = $this->best_first( $product, Assignment::GUIDE );
		return $guides->valid() ? $guides->current() : null;
	}

	/** @return list<Piece> In the owner's order. Of those with one title, only the one that fits best. */
	public function tabs( WC_Product $product ): array {
		$tabs = [];
		foreach ( $this->best_first( $product, Assignment::TAB ) as $tab ) {
			$tabs[ '' === $tab->title ? $tab->id : 'title ' . mb_strtolower( $tab->title ) ] ??= $tab;
		}
		$rank = static fn( Piece $tab ): array => [ get_post_field( 'menu_order', $tab->id ), $tab->id ];
		usort( $tabs, static fn( Piece $one, Piece $other ): int => $rank( $one ) <=> $rank( $other ) );

		return $tabs;
	}

	/** @return Generator<Piece> Each is rendered only when it is asked for. */
	private function best_first( WC_Product $product, string $kind ): Generator {
		$all = $this->renderer->is_busy
			? []
			: array_filter( $this->index->all(), static fn( Assignment $each ): bool => $kind === $each->kind );
		if ( ! $all ) {
			return;
		}
		$place = new ProductPlace( $product->get_id() );
		$fits  = array_filter( array_map( static fn( Assignment $each ): ?array => $each->fit( $place ), $all ) );
		arsort( $fits );
		_prime_post_caches( array_keys( $fits ), false, false );

		$seen = [];
		foreach ( self::in_language( array_keys( $fits ) ) as $id => $candidates ) {
			// A translation that has nothing to show gives way to the original.
			foreach ( isset( $seen[ $candidates[0] ] ) ? [] : $candidates as $candidate ) {
				$post  = get_post( $candidate );
				$piece = $post instanceof WP_Post && ContentIndex::is_shown( $post )
					? $this->renderer->render( $post, $all[ $id ], $product )
					: null;
				if ( $piece ) {
					$seen[ $candidates[0] ] = true;
					yield $piece;
					break;
				}
			}
		}
	}

	/**
	 * @param list<int> $ids
	 * @return array<int, non-empty-list<int>> For each, the posts that may stand for it: its translation, and itself if
	 *         it is in the visitor's language or the default one.
	 */
	private static function in_language( array $ids ): array {
		$plugin    = $ids && '' !== Languages::current() ? Languages::of_posts( ContentType::NAME ) : null;
		$languages = $plugin?->languages_of( $ids ) ?? [];
		$readable  = [ Languages::current(), array_key_first( $plugin?->locales() ?? [] ) ];

		$posts = [];
		foreach ( $ids as $id ) {
			$is_readable  = ! isset( $languages[ $id ] ) || array_intersect( $languages[ $id ], $readable );
			$posts[ $id ] = [ ...array_diff( [ Languages::post( $id ) ], [ $id ] ), ...$is_readable ? [ $id ] : [] ];
		}
		return array_filter( $posts );
	}
}
