<?php
declare(strict_types=1);

namespace Vitrin\Menu;

use Vitrin\Http\Address;
use Vitrin\Markup\PlainText;

/** One entry of a menu, whichever kind of menu it came from. */
final class MenuItem {
	public readonly string $label;

	/** Empty for one that only holds others. */
	public readonly string $url;

	/** Tells it from the others of its level when its label changes: its ID in a classic menu, or else what it leads to. */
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

	/** How a mega panel that knows only a label names it. */
	public function label_key(): string {
		return 'label:' . mb_strtolower( $this->label );
	}

	/** Whether it leads to this page, on any of its pages and with any filters. */
	public function is_current(): bool {
		$link = wp_parse_url( $this->url );
		if ( ! $link || isset( $link['fragment'] ) || '' === $this->url || ( isset( $link['host'] ) && wp_parse_url( home_url(), PHP_URL_HOST ) !== $link['host'] ) ) {
			return false;
		}

		$here = Address::current()->at_page( 1 );
		wp_parse_str( $link['query'] ?? '', $params );
		$path = static fn( string $path ): string => untrailingslashit( rawurldecode( $path ) );

		// With a query, the front page's path is also that of searches and of plain permalinks.
		$is_front = ! $params && $path( $link['path'] ?? '' ) === $path( (string) wp_parse_url( home_url(), PHP_URL_PATH ) );
		return $path( $link['path'] ?? '' ) === $path( $here->path )
			&& ( ! $is_front || is_front_page() )
			&& ! array_filter( $params, static fn( mixed $value, int|string $name ): bool => ( $here->params[ $name ] ?? null ) !== $value, ARRAY_FILTER_USE_BOTH );
	}

	public function has_grandchildren(): bool {
		return (bool) array_filter( array_column( $this->children, 'children' ) );
	}
}
