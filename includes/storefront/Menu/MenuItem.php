<?php
declare(strict_types=1);

namespace Vitrin\Menu;

use Vitrin\Http\Address;
use Vitrin\Markup\PlainText;

/**
 * One entry of a menu, whichever kind of menu it came from.
 *
 * @internal
 */
final class MenuItem {
	public readonly string $label;

	/** Empty for a heading that only holds other items. */
	public readonly string $url;

	/** Identifies the item even if its label changes: by its ID in a classic menu, and otherwise by its target. */
	public readonly string $key;

	/** @param list<self> $children */
	public function __construct(
		string $label,
		string $url,
		public readonly array $children = [],
		public readonly bool $opens_tab = false,
		public readonly string $rel = '',
		string $key = '',
	) {
		$this->label = PlainText::title( wp_strip_all_tags( $label ) );
		$this->url   = '#' === $url ? '' : $url;
		$this->key   = '' === $key ? 'text:' . mb_strtolower( $this->label ) : $key;
	}

	/** The key for matching a mega panel that has stored only a label. */
	public function label_key(): string {
		return 'label:' . mb_strtolower( $this->label );
	}

	/** Whether it leads to this page, on any of its pages and with any filters. */
	public function is_current(): bool {
		$link = wp_parse_url( $this->url );
		if (
			! $link
			|| isset( $link['fragment'] )
			|| '' === $this->url
			|| ( isset( $link['host'] ) && wp_parse_url( home_url(), PHP_URL_HOST ) !== $link['host'] )
		) {
			return false;
		}

		$here = Address::current()->at_page( 1 );
		wp_parse_str( $link['query'] ?? '', $params );
		$path = static fn( string $path ): string => untrailingslashit( rawurldecode( $path ) );

		// Searches and plain permalinks share the front page's path, so a link to the front page must not match those.
		$is_front = ! $params
			&& $path( $link['path'] ?? '' ) === $path( (string) wp_parse_url( home_url(), PHP_URL_PATH ) );
		return $path( $link['path'] ?? '' ) === $path( $here->path )
			&& ( ! $is_front || is_front_page() )
			&& ! array_filter(
				$params,
				static fn( mixed $value, int|string $name ): bool => ( $here->params[ $name ] ?? null ) !== $value,
				ARRAY_FILTER_USE_BOTH
			);
	}

	public function has_grandchildren(): bool {
		return (bool) array_filter( array_column( $this->children, 'children' ) );
	}
}
