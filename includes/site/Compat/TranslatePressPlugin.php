<?php
declare(strict_types=1);

namespace Vitrin\Compat;

use Vitrin\Languages\Language;
use Vitrin\Languages\Languages;
use Vitrin\Languages\TextLanguages;
use Vitrin\Markup\PlainText;
use Vitrin\SearchBox\ResultsPage;
use WC_Order;
use WP_Query;

/**
 * TranslatePress, which keeps content in one language and translates each page as it is sent.
 *
 * @internal
 */
final class TranslatePressPlugin implements TextLanguages {
	/** What our scripts draw is translated already. Its script would send that to be translated again. */
	private const OURS = [ '[class*="wp-block-vitrin-"]', '.vitrin-overlay', '.vitrin-toast', '.a11y-speak-region' ];

	private readonly TranslatePressDictionary $dictionary;

	/** @var array<int|string, true> */
	private array $finished = [];

	public static function is_active(): bool {
		return class_exists( \TRP_Translate_Press::class ) && count( self::setting( 'translation-languages' ) ) > 1;
	}

	public function __construct() {
		$this->dictionary = new TranslatePressDictionary();
	}

	public function register(): void {
		add_filter( Languages::PLUGIN, fn(): self => $this );
		add_filter( 'trp_translateable_strings', [ $this, 'skip_finished' ] );
		add_filter(
			'trp_skip_selectors_from_dynamic_translation',
			static fn( array $selectors ): array => [ ...$selectors, ...self::OURS ]
		);
		// Just before its own search, which would replace the results of ours.
		add_action( 'pre_get_posts', [ $this, 'keep_our_search' ], 99999998 );
		add_filter( 'trp_skip_gettext_processing', [ $this, 'skip_route_descriptions' ] );
		add_filter( 'woocommerce_get_checkout_order_received_url', [ $this, 'in_language_of_order' ], 10, 2 );

		$this->dictionary->register();
		( new TranslatePressReplies() )->register();
	}

	public function locales(): array {
		$codes = [ ...self::setting( 'default-language' ), ...self::setting( 'translation-languages' ) ];
		return array_combine( $codes, $codes );
	}

	public function current(): string {
		return is_string( $GLOBALS['TRP_LANGUAGE'] ?? null ) ? $GLOBALS['TRP_LANGUAGE'] : '';
	}

	public function offered(): array {
		$codes     = self::setting( 'publish-languages' );
		$names     = self::component( 'languages' )->get_language_names( $codes, 'native_name' );
		$languages = [];
		foreach ( $codes as $code ) {
			$languages[] = new Language( $code, $code, $names[ $code ] ?? $code );
		}
		return $languages;
	}

	public function home_url(): string {
		return home_url( '/' );
	}

	public function page_in( string $code ): string {
		return self::component( 'url_converter' )->get_url_for_language( $code, null, '' );
	}

	public function front_page_in( string $code ): string {
		return self::component( 'url_converter' )->get_url_for_language( $code, home_url( '/' ), '' );
	}

	public function in( string $code, callable $work ): mixed {
		// phpcs:disable WordPress.NamingConventions.PrefixAllGlobals -- Its own global.
		[ $before, $GLOBALS['TRP_LANGUAGE'] ] = [ $this->current(), $code ];
		// It leaves the language out of addresses in wp-admin, where background jobs often run.
		$anywhere = static fn(): bool => false;
		add_filter( 'trp_add_language_to_home_url_check_for_admin', $anywhere );
		try {
			return $work();
		} finally {
			remove_filter( 'trp_add_language_to_home_url_check_for_admin', $anywhere );
			$GLOBALS['TRP_LANGUAGE'] = $before;
		}
		// phpcs:enable
	}

	/** It moves every other link of a page to that page's language, and takes this mark away. */
	public function link_to_other( string $url ): string {
		return Languages::is_translating() ? "$url#TRPLINKPROCESSED" : $url;
	}

	public function translations( array $texts, string $code ): array {
		return $this->dictionary->find( $texts, $code );
	}

	public function offer( array $texts ): void {
		foreach ( array_slice( array_keys( $this->locales() ), 1 ) as $code ) {
			$this->dictionary->add( $texts, $code );
		}
	}

	public function keep( string $text ): void {
		$this->finished[ $text ] = true;
	}

	public function is_editing(): bool {
		return isset( $_REQUEST['trp-edit-translation'] ); // phpcs:ignore WordPress.Security.NonceVerification
	}

	public function unmarked( string $text ): string {
		return (string) preg_replace( '~#!trpst#.*?#!trpen#~', '', $text );
	}

	/**
	 * @param array{translateable_strings: list<string>, nodes: list<mixed>} $found
	 * @return array<string, list<mixed>>
	 */
	public function skip_finished( array $found ): array {
		foreach ( $this->finished ? $found['translateable_strings'] : [] as $at => $text ) {
			if ( isset( $this->finished[ PlainText::title( $text ) ] ) ) {
				unset( $found['translateable_strings'][ $at ], $found['nodes'][ $at ] );
			}
		}
		return array_map( 'array_values', $found );
	}

	/**
	 * Every REST request has WooCommerce describe its routes, in thousands of texts that no shopper sees.
	 * TranslatePress would look each one up, and store them one by one while the first shopper waits.
	 */
	public function skip_route_descriptions( mixed $skips ): bool {
		// phpcs:ignore WordPress.Security.NonceVerification -- It only marks a request as ours.
		return $skips || ( isset( $_GET[ Languages::PARAM ] ) && doing_action( 'rest_api_init' ) );
	}

	/**
	 * After the order's e-mail to the owner it stays in the owner's language, and the shopper would be thanked in that.
	 */
	public function in_language_of_order( mixed $url, mixed $order ): mixed {
		$code = $order instanceof WC_Order ? $order->get_meta( 'trp_language' ) : '';

		return is_string( $code ) && $code !== $this->current() && isset( $this->locales()[ $code ] )
			? self::component( 'url_converter' )->get_url_for_language( $code, (string) $url, '' )
			: $url;
	}

	public function keep_our_search( WP_Query $query ): void {
		if ( $query->get( ResultsPage::TAKEN ) ) {
			remove_filter( 'pre_get_posts', [ self::component( 'search' ), 'trp_search_filter' ], 99999999 );
		}
	}

	/** @return \TRP_Component One of its objects. */
	public static function component( string $name ): object {
		return \TRP_Translate_Press::get_trp_instance()->get_component( $name );
	}

	/** @return list<string> From the option, since its own copy misses a change that this request has made. */
	private static function setting( string $name ): array {
		$value = ( (array) get_option( 'trp_settings' ) )[ $name ] ?? [];
		return array_values( array_filter( (array) $value, 'is_string' ) );
	}
}
