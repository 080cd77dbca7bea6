<?php
declare(strict_types=1);

namespace Vitrin\Menu;

use Vitrin\Languages\Languages;
use Vitrin\Markup\PlainText;

/**
 * One menu in every language, under a plugin with a post for each: its items lead to their targets' translations.
 *
 * @internal
 */
final class MenuTranslation {
	/**
	 * @param list<MenuItem> $items
	 * @return list<MenuItem>
	 */
	public static function of( array $items ): array {
		if ( ! $items || ! Languages::of_posts() || '' === Languages::current() ) {
			return $items;
		}
		$targets = array_map(
			static fn( MenuItem $item ): string => '' === $item->target
				? Languages::target_of( $item->url )
				: $item->target,
			$items
		);
		$ids     = static fn( string $kind ): array =>
			array_map( 'intval', (array) preg_filter( "/^$kind:/", '', $targets ) );
		_prime_post_caches( $ids( 'post' ), true, false );
		_prime_term_caches( $ids( 'term' ), false );

		return array_map( self::item( ... ), $items, $targets );
	}

	private static function item( MenuItem $item, string $target ): MenuItem {
		[ $kind, $id ] = explode( ':', "$target:" );
		[ $own, $new ] = match ( $kind ) {
			'post' => array_map( self::title( ... ), [ (int) $id, Languages::post( (int) $id ) ] ),
			'term' => array_map( self::name( ... ), [ (int) $id, Languages::term( (int) $id ) ] ),
			default => [ '', '' ],
		};
		// A label that only repeats its target's name follows the translation's, unless the owner has translated it.
		$label = Languages::of_posts()?->string( $item->label ) ?? $item->label;
		$label = $label === $item->label && $own === $label ? $new : $label;

		return $item->translated( $label, Languages::link( $item->url, $target ), self::of( $item->children ) );
	}

	private static function title( int $id ): string {
		return PlainText::title( (string) get_post_field( 'post_title', $id, 'raw' ) );
	}

	private static function name( int $id ): string {
		return PlainText::title( (string) ( get_term( $id )->name ?? '' ) );
	}
}
