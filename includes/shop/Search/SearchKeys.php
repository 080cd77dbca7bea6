<?php
declare(strict_types=1);

namespace Vitrin\Search;

/**
 * The keys of the index. They are plain ASCII, so that no collation can take `kål` for `kal`.
 *
 * @internal
 */
final class SearchKeys {
	/** The words of names, terms and attributes. The keys of descriptions' words end in it too. */
	public const VOCABULARY = 'xwords';

	/** Descriptions have many more words, so those are kept in this many lists, by their first letter. */
	private const LISTS = 32;

	/** A marker row in each part of a build, with the number of descriptions' words that it added. */
	public const DESCRIBED = 'xdescribed';

	/** A marker row in every build. It tells a build with no words from one whose rows have been lost. */
	public const BUILT = 'xbuilt';

	/** The term that lists re-indexed products. What earlier segments say about those no longer counts. */
	public const RENEWED = 'xrenewed';

	/** A marker row in each part of a build, for each language, with the number of its products. */
	public const LANGUAGE_BUILT = 'xlanguage';

	/** What the keys of a language's index begin with. BUILT and RENEWED are shared, and have none. */
	public static function prefix( string $language ): string {
		return '' === $language ? '' : sprintf( '%06d', crc32( $language ) % 1000000 );
	}

	public static function word( string $word ): string {
		return 'w' . hash( 'xxh3', $word );
	}

	/** A word that names a value of one of a product's variations. */
	public static function value( string $word ): string {
		return 'v' . hash( 'xxh3', $word );
	}

	/**
	 * A term for each two words that stand beside each other. Only their first letters count, so that any form will
	 * do. Pairs share a few thousand terms, which keeps the table small and only rarely gives a false match.
	 *
	 * @param list<string> $words
	 * @return list<string>
	 */
	public static function pairs( array $words, bool $of_title ): array {
		$pairs = [];
		foreach ( array_slice( $words, 1 ) as $at => $next ) {
			$hash    = crc32( Words::fold( mb_substr( $words[ $at ], 0, 3 ) . ' ' . mb_substr( $next, 0, 3 ) ) );
			$pairs[] = $of_title ? 'p' . $hash % 8191 : 'q' . $hash % 4093;
		}
		return $pairs;
	}

	/** The list of descriptions' words that a word would be in. */
	public static function descriptions( string $folded ): string {
		return 'd' . mb_ord( mb_substr( "$folded ", 0, 1 ) ) % self::LISTS . self::VOCABULARY;
	}

	/** @return list<string> */
	public static function all_descriptions(): array {
		return array_map( static fn( int $list ): string => "d$list" . self::VOCABULARY, range( 0, self::LISTS - 1 ) );
	}

	public static function title( string $normal ): string {
		return 't' . hash( 'xxh3', Words::fold( implode( '', Words::in( $normal ) ) ) );
	}

	/** Not hashed, so that the start of one can be looked up. */
	public static function sku( string $squeezed ): string {
		return 's' . bin2hex( substr( $squeezed, 0, 46 ) );
	}

	public static function category( int $id ): string {
		return "c$id";
	}
}
