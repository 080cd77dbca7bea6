<?php
declare(strict_types=1);

namespace Vitrin\Menu;

use Vitrin\Http\Address;
use Vitrin\Languages\Languages;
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

	/**
	 * @param list<self>  $children
	 * @param string      $target       `post:<ID>` or `term:<ID>`, or empty for an item that has only an address.
	 * @param string|null $stored_label Where the label is a translation.
	 */
	public function __construct(
		string $label,
		string $url,
		public readonly array $children = [],
		public readonly bool $opens_tab = false,
		public readonly string $rel = '',
		string $key = '',
		public readonly string $target = '',
		private readonly ?string $stored_label = null,
	) {
		$this->label = PlainText::title( wp_strip_all_tags( $label ) );
		$this->url   = '#' === $url ? '' : $url;
		$this->key   = '' === $key ? 'text:' . mb_strtolower( $this->label ) : $key;
	}

	/** The key for matching a mega panel that has stored only a label. */
	public function label_key(): string {
		return 'label:' . mb_strtolower( $this->stored_label ?? $this->label );
	}

	/**
	 * Its mega panels still find it.
	 *
	 * @param list<self> $children
	 */
	public function translated( string $label, string $url, array $children ): self {
		$label = esc_html( $label );
		return new self(
			$label,
			$url,
			$children,
			$this->opens_tab,
			$this->rel,
			$this->key,
			$this->target,
			$this->label
		);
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
		$is_front = ! $params && $path( $link['path'] ?? '' ) === $path( Address::of( Languages::home_url() )->path );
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
