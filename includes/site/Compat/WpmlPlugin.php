<?php
declare(strict_types=1);

namespace Vitrin\Compat;

use Vitrin\Languages\Language;
use Vitrin\Languages\Languages;
use Vitrin\Languages\PostLanguages;
use Vitrin\Multilingual\SharedTexts;

// phpcs:disable WordPress.NamingConventions.PrefixAllGlobals -- WPML's own hooks.

/**
 * WPML, through the hooks that it documents. It keeps a post for each language, and narrows every query itself.
 *
 * @internal
 */
final class WpmlPlugin implements PostLanguages {
	/** @var array<string, string> */
	private array $locales = [];

	private bool $is_in_all = false;

	public static function is_active(): bool {
		return defined( 'ICL_SITEPRESS_VERSION' );
	}

	public function register(): void {
		add_filter( Languages::PLUGIN, fn( mixed $other ): mixed => $this->locales() ? $this : $other );
		// Before any translation has been loaded.
		add_action( 'init', [ $this, 'use_asked_language' ], -1 );
		add_action( 'admin_init', [ $this, 'offer_strings' ] );
	}

	public function use_asked_language(): void {
		if ( isset( $this->locales()[ Languages::asked() ] ) ) {
			do_action( 'wpml_switch_language', Languages::asked() );
		}
	}

	public function locales(): array {
		if ( ! $this->locales && did_action( 'init' ) ) {
			$all           = array_column( $this->offered(), 'locale', 'code' );
			$default       = (string) apply_filters( 'wpml_default_language', null );
			$this->locales = array_intersect_key( $all, [ $default => true ] ) + $all;
		}
		return $this->locales;
	}

	public function current(): string {
		$code = $this->is_in_all ? '' : (string) apply_filters( 'wpml_current_language', null );
		return isset( $this->locales()[ $code ] ) ? $code : '';
	}

	public function offered(): array {
		$languages = [];
		foreach ( self::languages() as $code => $each ) {
			$languages[] = new Language( $code, $each['default_locale'] ?? $code, $each['native_name'] );
		}
		return $languages;
	}

	public function home_url(): string {
		return $this->front_page_in( $this->current() );
	}

	public function page_in( string $code ): ?string {
		return self::languages( true )[ $code ]['url'] ?? null;
	}

	public function front_page_in( string $code ): string {
		return (string) apply_filters( 'wpml_permalink', trailingslashit( (string) get_option( 'home' ) ), $code );
	}

	public function in( string $code, callable $work ): mixed {
		$before = apply_filters( 'wpml_current_language', null );
		do_action( 'wpml_switch_language', $code );
		try {
			return $work();
		} finally {
			do_action( 'wpml_switch_language', $before );
		}
	}

	public function translates( string $post_type ): bool {
		return (bool) apply_filters( 'wpml_is_translated_post_type', null, $post_type );
	}

	public function post_in( int $id, string $code ): int {
		return $this->term_in( $id, (string) get_post_type( $id ), $code );
	}

	public function term_in( int $id, string $taxonomy, string $code ): int {
		$other = (int) apply_filters( 'wpml_object_id', $id, $taxonomy, true, $code );
		return $other ? $other : $id;
	}

	/** A shop may show a product that has no translation as it is. Where it does not, WPML's query leaves it out. */
	public function languages_of( array $ids ): array {
		$languages = [];
		foreach ( $ids as $id ) {
			$languages[ $id ] = array_values(
				array_filter(
					array_keys( $this->locales() ),
					fn( string $code ): bool => $this->post_in( $id, $code ) === $id
				)
			);
		}
		return $languages;
	}

	public function language_term(): ?array {
		return null;
	}

	public function is_language_clause( array $clause ): bool {
		return false;
	}

	public function linking_taxonomies(): array {
		return [];
	}

	public function in_all( callable $work ): mixed {
		[ $before, $was_in_all ] = [ apply_filters( 'wpml_current_language', null ), $this->is_in_all ];

		$this->is_in_all = true;
		do_action( 'wpml_switch_language', 'all' );
		try {
			return $work();
		} finally {
			do_action( 'wpml_switch_language', $before );
			$this->is_in_all = $was_in_all;
		}
	}

	public function string( string $text ): string {
		return (string) apply_filters( 'wpml_translate_single_string', $text, 'Vitrin', md5( $text ) );
	}

	public function offer_strings(): void {
		// phpcs:ignore WordPress.Security -- It is only compared.
		$is_listing = is_string( $_GET['page'] ?? null ) && str_contains( $_GET['page'], 'string-translation' );
		foreach ( $is_listing ? SharedTexts::all() : [] as $text ) {
			do_action( 'wpml_register_single_string', 'Vitrin', md5( $text ), $text );
		}
	}

	/**
	 * @param bool $of_page Only those that this page has a translation in.
	 * @return array<string, array{default_locale?: string, native_name: string, url: string}>
	 */
	private static function languages( bool $of_page = false ): array {
		return (array) apply_filters( 'wpml_active_languages', null, [ 'skip_missing' => (int) $of_page ] );
	}
}
