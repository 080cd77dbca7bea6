<?php
declare(strict_types=1);

namespace Vitrin\Filters;

use Vitrin\Markup\PlainText;
use Vitrin\Swatches\Swatch;
use Vitrin\Swatches\TermLook;
use WP_Term;

/** A facet's checkboxes. They are the same whatever is ticked, so nothing moves under the shopper's finger. */
final class Options {
	/** Of a flat list of terms. Beyond it the least used are left out. */
	private const MOST = 100;

	/** @param WP_Term|null $subject The term that the archive is about. */
	public function __construct( private readonly Tally $tally, private readonly Choices $choices, private readonly ?WP_Term $subject ) {}

	/** @return list<Option> */
	public function of( Facet $facet ): array {
		$keys  = $this->tally->options( $facet->name );
		$fixed = $facet->fixed_options();
		if ( null === $fixed ) {
			$is_subject = $this->subject?->taxonomy === $facet->name;
			return $is_subject && 'tree' !== $facet->look ? [] : $this->branch( $facet, $this->terms( $facet, $keys ), $is_subject ? (int) $this->subject?->term_id : 0 );
		}

		if ( 'yes' === get_option( 'woocommerce_hide_out_of_stock_items' ) ) {
			unset( $fixed['outofstock'] );
		}
		$options = [];
		foreach ( 'rating' === $facet->name && ! wc_review_ratings_enabled() ? [] : array_intersect_key( $fixed, array_flip( $keys ) ) as $key => $label ) {
			$options[] = new Option( (string) $key, $label, $this->tally->count( $facet->name, $key ), $this->is_ticked( $facet, (string) $key ) );
		}
		return $options;
	}

	/**
	 * @param list<int|string> $ids
	 * @return array<int, list<WP_Term>> By parent, in the order that the shop has given them.
	 */
	private function terms( Facet $facet, array $ids ): array {
		$terms = $ids ? get_terms(
			[
				'taxonomy'   => $facet->name,
				'include'    => array_map( 'intval', $ids ),
				'hide_empty' => false,
			]
		) : [];
		$terms = is_array( $terms ) ? $terms : [];

		if ( 'product_cat' !== $facet->name && count( $terms ) > self::MOST ) {
			$uses = array_map( static fn( WP_Term $term ): int => $term->count, $terms );
			arsort( $uses );
			$terms = array_intersect_key( $terms, array_slice( $uses, 0, self::MOST, true ) );
		}

		$families = [];
		foreach ( $terms as $term ) {
			$families[ 'tree' === $facet->look ? $term->parent : 0 ][] = $term;
		}
		return $families;
	}

	/**
	 * @param array<int, list<WP_Term>> $families
	 * @return list<Option>
	 */
	private function branch( Facet $facet, array $families, int $parent_id ): array {
		$options = [];
		foreach ( $families[ $parent_id ] ?? [] as $term ) {
			$value     = urldecode( $term->slug );
			$options[] = new Option(
				$value,
				PlainText::title( $term->name ),
				$this->tally->count( $facet->name, $term->term_id ),
				$this->is_ticked( $facet, $value ),
				'swatches' === $facet->look ? self::swatch( $term ) : '',
				$this->branch( $facet, $families, $term->term_id )
			);
		}
		return $options;
	}

	private static function swatch( WP_Term $term ): string {
		$colors = TermLook::colors( $term->term_id );
		$swatch = new Swatch( $term->slug, $term->name, $colors, $colors ? 0 : TermLook::picture( $term->term_id ), 0, true );

		return $swatch->is_visual() ? $swatch->style() : '';
	}

	private function is_ticked( Facet $facet, string $value ): bool {
		return isset( $this->choices->facets[ $facet->name ]->options[ $value ] );
	}
}
