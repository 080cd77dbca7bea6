<?php
declare(strict_types=1);

namespace Vitrin\Filters;

use Vitrin\Markup\PlainText;

/**
 * What an address asks of one facet.
 *
 * @internal
 */
final class FacetChoice {
	/**
	 * By value. Null for one that the shop does not have.
	 *
	 * @var array<int|string, array{key: int|string, label: string}|null>
	 */
	public readonly array $options;

	/** @param non-empty-list<string> $values */
	public function __construct( public readonly Facet $facet, array $values, public readonly bool $needs_all ) {
		$known = [];
		$fixed = $facet->fixed_options();
		foreach ( $fixed ?? [] as $key => $label ) {
			$known[ $key ] = compact( 'key', 'label' );
		}

		$slugs = null === $fixed
			? array_filter( array_map( 'sanitize_title', $values ), static fn( string $slug ): bool => '' !== $slug )
			: [];
		$terms = $slugs ? get_terms(
			[
				'taxonomy'   => $facet->name,
				'slug'       => $slugs,
				'hide_empty' => false,
			]
		) : [];
		foreach ( is_array( $terms ) ? $terms : [] as $term ) {
			$known[ urldecode( $term->slug ) ] = [
				'key'   => $term->term_id,
				'label' => PlainText::title( $term->name ),
			];
		}

		$options = [];
		foreach ( $values as $value ) {
			$slug = urldecode( sanitize_title( $value ) );

			$options[ isset( $known[ $slug ] ) ? $slug : $value ] = $known[ $slug ] ?? null;
		}
		$this->options = $options;
	}

	/** @return list<int|string> As a Profile has them. An unknown value gets one that no product has. */
	public function keys(): array {
		return array_values(
			array_map( static fn( ?array $option ): int|string => $option['key'] ?? '?', $this->options )
		);
	}
}
