<?php
declare(strict_types=1);

namespace Vitrin\Search;

/**
 * The keys of the index. They are plain ASCII, so that no collation can take `kål` for `kal`.
 *
 * @internal
 */
final class SearchKeys {
	public const VOCABULARY = 'xwords';

	/** A marker row in every build. It tells a build with no words from one whose rows have been lost. */
	public const BUILT = 'xbuilt';

	/** The term that lists re-indexed products. What earlier segments say about those no longer counts. */
	public const RENEWED = 'xrenewed';

	/** A marker row in a build, for each language that it has. */
	public const LANGUAGE_BUILT = 'xlanguage';

	/** What the keys of a language's index begin with. BUILT and RENEWED are shared, and have none. */
	public static function prefix( string $language ): string {
		return '' === $language ? '' : sprintf( '%06d', crc32( $language ) % 1000000 );
	}

	public static function word( string $word ): string {
		return 'w' . substr( md5( $word ), 0, 15 );
	}

	public static function title( string $squeezed ): string {
		return 't' . substr( md5( $squeezed ), 0, 15 );
	}

	/** Not hashed, so that the start of one can be looked up. */
	public static function sku( string $squeezed ): string {
		return 's' . bin2hex( substr( $squeezed, 0, 46 ) );
	}

	public static function category( int $id ): string {
		return "c$id";
	}
}
