<?php
declare(strict_types=1);

namespace Vitrin\Search;

use Vitrin\Indexing\IndexFailure;
use Vitrin\Indexing\ProductRecord;
use Vitrin\Languages\Languages;

/**
 * Search has an index for each language that products are shown in. This says which those are, and what each holds of
 * a product.
 *
 * @internal
 */
final class SearchLanguages {
	/** @return array<string, string> The locale of each index, by its language. A shop's only index has none: ''. */
	public static function indexes(): array {
		$plugin = Languages::of_texts() ?? Languages::of_posts( 'product' );
		if ( $plugin ) {
			return $plugin->locales();
		}
		// Products that are the same in every language are written in the default one.
		return [ '' => array_values( Languages::plugin()?->locales() ?? [] )[0] ?? get_locale() ];
	}

	/** The index that answers a language. */
	public static function index_for( string $language ): string {
		return isset( self::indexes()[ $language ] ) ? $language : (string) array_key_first( self::indexes() );
	}

	/**
	 * @param array<int, ProductRecord> $records By ID.
	 * @return array<int, array<string, SearchDocument>> By ID and index. None for a product that no search may find.
	 * @throws IndexFailure
	 */
	public static function documents( array $records ): array {
		$listed  = array_filter( $records, static fn( ProductRecord $each ): bool => $each->is_listed_in( 'search' ) );
		$texts   = array_map( static fn( ProductRecord $each ): ProductTexts => new ProductTexts( $each ), $listed );
		$by_post = Languages::of_posts( 'product' );
		$shown   = $by_post ? $by_post->languages_of( array_keys( $listed ) ) ?? throw new IndexFailure() : null;

		$documents = array_fill_keys( array_keys( $records ), [] );
		foreach ( array_keys( self::indexes() ) as $place => $index ) {
			$translations = $place ? self::translations( $texts, $index ) : [];
			foreach ( $texts as $id => $own ) {
				if ( null === $shown || in_array( $index, $shown[ $id ] ?? [], true ) ) {
					$documents[ $id ][ $index ] = new SearchDocument( $listed[ $id ], $own, $translations );
				}
			}
		}
		return $documents;
	}

	/**
	 * @param array<ProductTexts> $texts
	 * @return array<int|string, string>
	 */
	private static function translations( array $texts, string $language ): array {
		return Languages::of_texts()?->translations(
			array_merge( ...array_map( static fn( ProductTexts $own ): array => $own->all(), array_values( $texts ) ) ),
			$language
		) ?? [];
	}
}
