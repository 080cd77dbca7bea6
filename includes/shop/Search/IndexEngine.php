<?php
declare(strict_types=1);

namespace Vitrin\Search;

use Vitrin\Catalog\Changes;
use Vitrin\Settings\Settings;

/** Vitrin's own engine. */
final class IndexEngine implements Engine {
	/** An action, with the generation that could not answer (0 if there is none) and whether it is damaged. */
	public const MISSED = 'vitrin_search_index_missed';

	/** Each beats any sum of words. */
	private const EXACT_SKU   = 3000000;
	private const EXACT_TITLE = 1000000;

	/** For a SKU that only begins with the query: as a word of a category does. */
	private const SKU_START = 5000;

	public function __construct(
		private readonly Index $index,
		private readonly State $state,
		private readonly Changes $changes,
		private readonly Settings $settings,
	) {}

	public function search( Query $query ): ?Results {
		$generation = $this->state->serving();
		$is_damaged = false;
		try {
			if ( $generation ) {
				return $this->search_in( $generation, $query );
			}
		} catch ( Unreadable $error ) {
			$is_damaged = $error->is_damaged;
		}
		do_action( self::MISSED, $generation, $is_damaged ); // phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It has the prefix.
		return null;
	}

	private function search_in( int $generation, Query $query ): Results {
		$normal   = Words::normal( $query->text );
		$chunks   = Words::chunks( $normal );
		$squeezed = Words::squeezed( $normal );
		if ( ! $chunks ) {
			return new Results( [] );
		}

		$this->changes->flush();
		$title      = Terms::title( Words::fold( $squeezed ) );
		$categories = array_map( Terms::category( ... ), $query->category_ids() );
		$reader     = new Reader( $this->index, $generation, [ Terms::SOLD_OUT, $title, Terms::sku( $squeezed ), ...$categories ] );
		$synonyms   = new Synonyms( $this->settings->text( 'search_synonyms' ) );
		$spellings  = new Spellings( $reader->vocabulary );

		$skus   = $reader->having( [ Terms::sku( $squeezed ) ] );
		$titles = $reader->having( [ $title ] );
		$starts = strlen( $squeezed ) > 3 && preg_match( '/\d|\w[-_.\/]\w/', $normal ) ? $reader->having( $reader->load_starting( Terms::sku( $squeezed ) ) ) : [];
		$within = $categories ? $reader->having( $categories ) : null;

		// As typed, then loosely, then as one word that was typed with a space in it.
		$as_one = 2 === count( $chunks ) ? [ [ [ $squeezed ], false ] ] : [];
		foreach ( [ [ $chunks, false ], [ $chunks, true ], ...$as_one ] as [ $tried, $is_loose ] ) {
			$plan   = new Plan( $tried, $spellings, $synonyms, $is_loose );
			$scores = ( $skus || $starts ) && $plan->corrections ? [] : ( new Scores( $reader ) )->of( $plan );

			$scores += array_fill_keys( array_keys( $starts ), self::SKU_START );
			self::raise( $scores, $titles, self::EXACT_TITLE );
			self::raise( $scores, $skus, self::EXACT_SKU );
			$scores = null === $within ? $scores : array_intersect_key( $scores, $within );
			$this->weigh_stock( $scores, $reader );

			if ( $scores ) {
				$corrected = $plan->corrections && ! $skus && ! $starts ? Correction::of( $normal, $plan, $reader, ( new Results( $scores ) )->best( 1 )[0] ) : null;
				return new Results( $scores, array_filter( $skus ), $corrected, $plan->words );
			}
		}
		return new Results( [] );
	}

	/**
	 * @param array<int, int> $scores
	 * @param array<int, int> $products
	 */
	private static function raise( array &$scores, array $products, int $points ): void {
		foreach ( array_keys( $products ) as $id ) {
			$scores[ $id ] = ( $scores[ $id ] ?? 0 ) + $points;
		}
	}

	/** @param array<int, int> $scores A point less for being sold out settles ties. */
	private function weigh_stock( array &$scores, Reader $reader ): void {
		$is_hidden = 'yes' === get_option( 'woocommerce_hide_out_of_stock_items' );

		foreach ( $scores ? array_keys( array_intersect_key( $reader->having( [ Terms::SOLD_OUT ] ), $scores ) ) : [] as $id ) {
			if ( $is_hidden ) {
				unset( $scores[ $id ] );
			} else {
				--$scores[ $id ];
			}
		}
	}
}
