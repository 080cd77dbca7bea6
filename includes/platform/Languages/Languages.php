<?php
declare(strict_types=1);

namespace Vitrin\Languages;

use Vitrin\Http\Address;
use Vitrin\Markup\PlainText;
use WP_Term;

/**
 * The site's languages, whichever plugin provides them. Without one, everything comes back as it was given, and
 * nothing is read.
 *
 * @internal
 */
final class Languages {
	/** A filter, which the adapter of an active language plugin answers with itself. */
	public const PLUGIN = 'vitrin_language_plugin';

	/** The parameter in which a request of ours names the language of the page that sent it. */
	public const PARAM = 'vitrin-lang';

	/** An action, with the texts whose translations have changed, or null if any may have. */
	public const CHANGED = 'vitrin_translations_changed';

	/** A filter that gives what a typed address leads to: `post:<ID>`, `term:<ID>`, `home`, or empty if unknown. */
	public const TARGET = 'vitrin_link_target';

	public static function plugin(): ?LanguagePlugin {
		$plugin = apply_filters( self::PLUGIN, null ); // phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It has the prefix.
		return $plugin instanceof LanguagePlugin ? $plugin : null;
	}

	/** The plugin, if it keeps a post for each language. With a type, only if it does so for that type. */
	public static function of_posts( string $post_type = '' ): ?PostLanguages {
		$plugin = self::plugin();
		return $plugin instanceof PostLanguages && ( '' === $post_type || $plugin->translates( $post_type ) )
			? $plugin
			: null;
	}

	/** The plugin, if it translates texts on output. */
	public static function of_texts(): ?TextLanguages {
		$plugin = self::plugin();
		return $plugin instanceof TextLanguages ? $plugin : null;
	}

	/** Empty in a site without a language plugin, and inside `in_all()`. */
	public static function current(): string {
		return self::plugin()?->current() ?? '';
	}

	/** Whether this request is in another language than the default one. */
	public static function is_translating(): bool {
		return ! in_array( self::current(), [ '', array_key_first( self::plugin()?->locales() ?? [] ) ], true );
	}

	/** The language that the request names, unchecked. */
	public static function asked(): string {
		$code = $_GET[ self::PARAM ] ?? ''; // phpcs:ignore WordPress.Security -- It is only looked up.
		return is_string( $code ) ? $code : '';
	}

	public static function home_url(): string {
		return self::plugin()?->home_url() ?? home_url( '/' );
	}

	/** See TARGET. */
	public static function target_of( string $url ): string {
		// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It has the prefix.
		return self::is_translating() ? (string) apply_filters( self::TARGET, '', $url ) : '';
	}

	/**
	 * An address in the current language, with the query and the anchor that it had.
	 *
	 * @param string $target What it leads to. See TARGET.
	 */
	public static function link( string $url, string $target ): string {
		[ $kind, $id ] = explode( ':', "$target:" );

		$new = match ( $kind ) {
			'post' => get_permalink( self::post( (int) $id ) ),
			'term' => get_term_link( self::term( (int) $id ) ),
			'home' => self::plugin()?->front_page_in( self::current() ),
			default => null,
		};
		if ( ! is_string( $new ) ) {
			return $url;
		}
		// With plain permalinks, the translation's own parameters replace the original's.
		$query = array_diff_key( Address::of( wp_specialchars_decode( $url ) )->params, Address::of( $new )->params );
		return add_query_arg( urlencode_deep( $query ), $new ) . strpbrk( $url, '#' );
	}

	/** A text from gettext, fit to be compared or split. A plugin may mark it until the page is sent. */
	public static function unmarked( string $text ): string {
		return self::of_texts()?->unmarked( $text ) ?? $text;
	}

	/** A post's published translation in the current language, or else the post itself. */
	public static function post( int $id ): int {
		$code  = self::current();
		$other = '' === $code || $id < 1 ? $id : self::of_posts()?->post_in( $id, $code ) ?? $id;
		return $other === $id || 'publish' === get_post_status( $other ) ? $other : $id;
	}

	/** A term's translation in the current language, or else the term itself. */
	public static function term( int $id ): int {
		$plugin = '' === self::current() ? null : self::of_posts();
		$term   = $plugin ? get_term( $id ) : null;
		return $plugin && $term instanceof WP_Term ? $plugin->term_in( $id, $term->taxonomy, $plugin->current() ) : $id;
	}

	/** @return list<int> The other posts that are translations of this one. */
	public static function translations_of( int $id ): array {
		$plugin = self::of_posts();
		$ids    = [];
		foreach ( array_keys( $plugin?->locales() ?? [] ) as $code ) {
			$ids[] = $plugin?->post_in( $id, $code ) ?? $id;
		}
		return array_values( array_diff( $ids, [ $id ] ) );
	}

	/**
	 * @template T
	 * @param callable(): T $work Its queries find the posts of every language.
	 * @return T
	 */
	public static function in_all( callable $work ): mixed {
		$plugin = self::of_posts();
		return $plugin ? $plugin->in_all( $work ) : $work();
	}

	/**
	 * Runs something in the language of an earlier request, as far as the site still has it.
	 *
	 * @template T
	 * @param string        $code As `current()` gave it.
	 * @param callable(): T $work
	 * @return T
	 */
	public static function in( string $code, string $locale, callable $work ): mixed {
		$plugin = self::plugin();

		return OtherLocale::during(
			$locale,
			static fn() => $plugin && isset( $plugin->locales()[ $code ] ) ? $plugin->in( $code, $work ) : $work()
		);
	}

	/**
	 * A name for use inside a sentence, an attribute or JSON, where a plugin that translates the page cannot find it.
	 *
	 * @param string $text Its entities may be decoded in the answer.
	 */
	public static function text( string $text ): string {
		return self::texts( [ $text ] )[0];
	}

	/**
	 * As `text()`, in one query. Later calls for the same texts make none.
	 *
	 * @template K of array-key
	 * @param array<K, string> $texts
	 * @return array<K, string>
	 */
	public static function texts( array $texts ): array {
		$plugin = self::of_texts();
		if ( ! $plugin || ! self::is_translating() ) {
			return $texts;
		}
		$plain = array_map( PlainText::title( ... ), $texts );
		$found = $plugin->translations( array_values( $plain ), $plugin->current() );
		foreach ( $plain as $key => $text ) {
			if ( isset( $found[ $text ] ) ) {
				$texts[ $key ] = $found[ $text ];
				$plugin->keep( $found[ $text ] );
			}
		}
		return $texts;
	}
}
