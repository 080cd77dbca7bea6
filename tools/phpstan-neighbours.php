<?php
/**
 * For PHPStan: the parts of other plugins that `includes/site/Compat` uses.
 */

declare(strict_types=1);

// phpcs:disable -- Other plugins' names, and declarations without bodies.

class PLL_Language {
	public string $slug;
	public string $locale;
	public string $name;
	public bool $active;

	public function get_search_url(): string {}
}

class PLL_Model {
	/** @return list<PLL_Language> */
	public function get_languages_list(): array {}
	public function get_language( string $code ): PLL_Language|false {}
}

class PLL_Links_Model {
	public function get_language_from_url( string $url ): string {}
}

class PLL_Frontend_Links {
	public function get_translation_url( PLL_Language $language ): string {}
}

class PLL_Base {
	public PLL_Model $model;
	public PLL_Links_Model $links_model;
	public PLL_Language|false|null $curlang;
	public ?object $links;
	public ?object $filters;
}

class PLL_REST_Request extends PLL_Base {}

function PLL(): PLL_Base {}
/**
 * @param array{fields?: string} $args
 * @return list<string>
 */
function pll_languages_list( array $args = [] ): array {}
function pll_default_language(): string|false {}
function pll_current_language( string $field = 'slug' ): string|int|false {}
function pll_home_url( string $code ): string {}
function pll_is_translated_post_type( string $type ): bool {}
function pll_is_translated_taxonomy( string $taxonomy ): bool {}
function pll_get_post( int $id, string $code ): int|false {}
function pll_get_term( int $id, string $code ): int|false {}
function pll_get_post_language( int $id ): string|false {}
function pll_register_string( string $name, string $text, string $group, bool $is_long ): void {}
function pll_translate_string( string $text, string $code ): string {}
function pll__( string $text ): string {}

/** All of TranslatePress's components as one, since `get_component()` may give any of them. */
interface TRP_Component {
	/**
	 * @param list<string> $codes
	 * @return array<string, string>
	 */
	public function get_language_names( array $codes, string $kind ): array;
	public function get_url_for_language( string $code, ?string $url, string $mark ): string;
	public function get_table_name( string $code ): string;
	/**
	 * @param array<string> $texts
	 * @return array<string, object>
	 */
	public function get_string_ids( array $texts, string $code ): array;
	/** @param array<string> $texts */
	public function insert_strings( array $texts, string $code ): void;
	public function trp_search_filter( WP_Query $query ): WP_Query;
}

class TRP_Translate_Press {
	public static function get_trp_instance(): self {}
	public function get_component( string $name ): TRP_Component {}
}

function trp_translate( string $html, ?string $code, bool $wraps ): string {}

class WOOCS_FIXED_SHIPPING_FREE {
	public function get_value( string $method, string $code, string $type ): mixed {}
}

class WOOCS_STORAGE {
	public function get_val( string $key ): string {}
	public function set_val( string $key, string $value ): void {}
}

class WOOCS {
	public WOOCS_STORAGE $storage;
	public string $current_currency;
	public bool|int|string $is_multiple_allowed;
	public bool|int|string $is_fixed_shipping;
	public WOOCS_FIXED_SHIPPING_FREE $fixed_shipping_free;

	/** @return array<string, array<string, mixed>> */
	public function get_currencies(): array {}
	public function set_currency( string $code ): void {}
}
