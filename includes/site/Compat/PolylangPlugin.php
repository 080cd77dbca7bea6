<?php
declare(strict_types=1);

namespace Vitrin\Compat;

use Vitrin\Indexing\ChangeFeed;
use Vitrin\Languages\Language;
use Vitrin\Languages\Languages;
use Vitrin\Languages\PostLanguages;
use Vitrin\Multilingual\SharedTexts;
use Vitrin\Storage\Sql;

/**
 * Polylang, which keeps a post and a term for each language.
 *
 * @internal
 */
final class PolylangPlugin implements PostLanguages {
	private const TAXONOMY = 'language';

	/** The language of `in()`, while that runs. */
	private ?string $switched_to = null;

	public static function is_active(): bool {
		return function_exists( 'pll_languages_list' ) && pll_languages_list();
	}

	/** @param ChangeFeed|null $changes Null without WooCommerce. */
	public function __construct( private readonly ?ChangeFeed $changes ) {}

	public function register(): void {
		add_filter( Languages::PLUGIN, fn(): self => $this );
		add_action( 'clean_term_cache', [ $this, 'notice_mass_assignment' ], 10, 3 );
		add_action( 'admin_init', [ $this, 'offer_strings' ] );
		( new PolylangRequests() )->register();
	}

	public function locales(): array {
		$locales = array_combine( pll_languages_list(), pll_languages_list( [ 'fields' => 'locale' ] ) );
		return array_intersect_key( $locales, [ (string) pll_default_language() => true ] ) + $locales;
	}

	public function current(): string {
		// In wp-admin it is the language that the user has filtered the screens by.
		return $this->switched_to ?? ( is_admin() && ! wp_doing_ajax() ? '' : (string) pll_current_language() );
	}

	public function offered(): array {
		$languages = [];
		foreach ( PLL()->model->get_languages_list() as $each ) {
			if ( $each->active ) {
				$languages[] = new Language( $each->slug, $each->locale, $each->name );
			}
		}
		return $languages;
	}

	public function home_url(): string {
		$language = PLL()->model->get_language( $this->current() );
		return $language ? $language->get_search_url() : home_url( '/' );
	}

	public function page_in( string $code ): ?string {
		$language = PLL()->model->get_language( $code );
		$links    = PLL()->links;
		$url      = $language && $links instanceof \PLL_Frontend_Links ? $links->get_translation_url( $language ) : '';
		return '' === $url ? null : $url;
	}

	public function front_page_in( string $code ): string {
		return pll_home_url( $code );
	}

	public function in( string $code, callable $work ): mixed {
		[ $before, $this->switched_to ] = [ PLL()->curlang, $code ];

		PLL()->curlang = PLL()->model->get_language( $code );
		try {
			return $work();
		} finally {
			[ PLL()->curlang, $this->switched_to ] = [ $before, null ];
		}
	}

	public function translates( string $post_type ): bool {
		return pll_is_translated_post_type( $post_type );
	}

	public function post_in( int $id, string $code ): int {
		$other = $this->translates( (string) get_post_type( $id ) ) ? (int) pll_get_post( $id, $code ) : 0;
		return $other ? $other : $id;
	}

	public function term_in( int $id, string $taxonomy, string $code ): int {
		$other = pll_is_translated_taxonomy( $taxonomy ) ? (int) pll_get_term( $id, $code ) : 0;
		return $other ? $other : $id;
	}

	public function languages_of( array $ids ): ?array {
		global $wpdb;

		// phpcs:disable WordPress.DB.PreparedSQL -- Only integers are interpolated.
		$rows = $wpdb->get_results(
			"SELECT tr.object_id, t.slug FROM $wpdb->term_relationships tr
			INNER JOIN $wpdb->term_taxonomy tt ON tt.term_taxonomy_id = tr.term_taxonomy_id AND tt.taxonomy = 'language'
			INNER JOIN $wpdb->terms t ON t.term_id = tt.term_id
			WHERE tr.object_id IN ( " . Sql::numbers( $ids ) . ' )'
		);
		// phpcs:enable
		$languages = [];
		foreach ( $rows as $row ) {
			$languages[ (int) $row->object_id ][] = (string) $row->slug;
		}
		return $wpdb->last_error ? null : $languages;
	}

	public function language_term(): ?array {
		$id = (int) pll_current_language( 'term_id' );
		return $id ? [ 'taxonomy' => self::TAXONOMY ] + compact( 'id' ) : null;
	}

	public function is_language_clause( array $clause ): bool {
		$own = 'slug' === ( $clause['field'] ?? '' )
			? $this->current()
			: (string) pll_current_language( 'language:term_taxonomy_id' );
		return self::TAXONOMY === $clause['taxonomy']
			&& 'IN' === ( $clause['operator'] ?? '' )
			&& '' !== $this->current()
			&& array_map( 'strval', array_values( (array) $clause['terms'] ) ) === [ $own ];
	}

	public function linking_taxonomies(): array {
		return [ 'post_translations' ];
	}

	public function in_all( callable $work ): mixed {
		$language      = PLL()->curlang;
		$locale        = get_locale();
		PLL()->curlang = null;
		// Polylang's own filter would fail without a language.
		$filter = [ PLL()->filters, 'get_locale' ];
		$was_on = is_callable( $filter ) && remove_filter( 'locale', $filter );
		$keep   = static fn(): string => $locale;
		add_filter( 'locale', $keep );
		try {
			return $work();
		} finally {
			PLL()->curlang = $language;
			remove_filter( 'locale', $keep );
			if ( $was_on ) {
				add_filter( 'locale', $filter );
			}
		}
	}

	public function string( string $text ): string {
		return $this->switched_to ? pll_translate_string( $text, $this->switched_to ) : pll__( $text );
	}

	/** Polylang gives untranslated content a language by SQL, and then names the posts in this action. */
	public function notice_mass_assignment( mixed $ids, mixed $taxonomy, mixed $is_whole ): void {
		if ( self::TAXONOMY === $taxonomy && $is_whole && $this->changes && $this->translates( 'product' ) ) {
			$ids = array_values( wp_parse_id_list( (array) $ids ) );
			_prime_post_caches( $ids, false, false );
			$this->changes->add(
				array_values( array_filter( $ids, static fn( int $id ): bool => 'product' === get_post_type( $id ) ) )
			);
		}
	}

	/** Only its own screen lists them. */
	public function offer_strings(): void {
		// phpcs:ignore WordPress.Security -- It is only compared.
		foreach ( 'mlang_strings' === ( $_GET['page'] ?? '' ) ? SharedTexts::all() : [] as $text ) {
			pll_register_string( wp_html_excerpt( $text, 40, '…' ), $text, 'Vitrin', mb_strlen( $text ) > 80 );
		}
	}
}
