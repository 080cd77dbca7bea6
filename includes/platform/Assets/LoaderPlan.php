<?php
declare(strict_types=1);

namespace Vitrin\Assets;

use _WP_Dependency;
use WP_Dependencies;
use WP_Scripts;
use WP_Styles;
use const Vitrin\DIR;
use const Vitrin\FILE;

/**
 * Lists the scripts and styles that a feature needs and the page lacks, as data for the loader to fetch later.
 *
 * @phpstan-type Script array{src?: string, before?: string, after?: string, translations?: string}
 *
 * @internal
 */
final class LoaderPlan {
	private const GLOBALS = [
		'react'             => 'React',
		'react-dom'         => 'ReactDOM',
		'react-jsx-runtime' => 'ReactJSXRuntime',
		'wp-polyfill'       => '',
	];

	/** @var array<string, Script> */
	private array $planned = [];

	public function __construct( private readonly WP_Scripts $scripts, private readonly WP_Styles $styles ) {}

	/**
	 * @param list<string> $more_styles
	 * @return array{scripts?: list<string>, styles?: list<string>, awaits?: list<string>} Script handles in order,
	 *         style addresses, and the globals of the scripts that it counts on the page for. No list is empty.
	 */
	public function add( string $handle, array $more_styles ): array {
		$scripts = $this->missing( $this->scripts, [ $handle ] );
		foreach ( $scripts as $script ) {
			$this->planned[ $script->handle ] ??= $this->describe( $script );
		}
		$styles = $this->missing(
			$this->styles,
			[ ...$more_styles, ...array_filter( array_keys( $scripts ), self::is_ours( ... ) ) ]
		);
		$url    = fn( _WP_Dependency $style ) => $this->url( $this->styles, $style, 'style_loader_src' );

		return array_filter(
			[
				'scripts' => array_keys( $scripts ),
				'styles'  => array_values( array_map( $url, $styles ) ),
				'awaits'  => $this->printed_globals( $scripts ),
			]
		);
	}

	/**
	 * Our own scripts lie beside the starter, so the page names only those whose address a plugin has changed.
	 *
	 * @return array<string, Script>
	 */
	public function scripts(): array {
		$starter = $this->planned['vitrin-starter']['src'] ?? '';
		$scripts = $this->planned;
		foreach ( array_filter( array_keys( $scripts ), self::is_ours( ... ) ) as $handle ) {
			$beside = str_replace( '/starter.js', '/' . substr( $handle, strlen( 'vitrin-' ) ) . '.js', $starter );

			$scripts[ $handle ]['src'] ??= '';
			if ( 'vitrin-starter' !== $handle && $beside === $scripts[ $handle ]['src'] ) {
				unset( $scripts[ $handle ]['src'] );
			}
		}
		return array_filter( $scripts );
	}

	/**
	 * @param array<string, _WP_Dependency> $scripts
	 * @return list<string>
	 */
	private function printed_globals( array $scripts ): array {
		$printed = array_intersect( array_merge( ...array_column( $scripts, 'deps' ) ), $this->scripts->done );

		return array_values( array_filter( array_map( self::global_of( ... ), array_unique( $printed ) ) ) );
	}

	/** What one of WordPress's scripts defines: `wp-api-fetch` is `wp.apiFetch`. Empty for any other. */
	private static function global_of( string $handle ): string {
		return match ( true ) {
			isset( self::GLOBALS[ $handle ] ) => self::GLOBALS[ $handle ],
			str_starts_with( $handle, 'wp-' ) => 'wp.'
				. lcfirst( str_replace( '-', '', ucwords( substr( $handle, 3 ), '-' ) ) ),
			default => '',
		};
	}

	private static function is_ours( string $handle ): bool {
		return str_starts_with( $handle, 'vitrin-' );
	}

	/**
	 * @param array<string>                 $handles
	 * @param array<string, _WP_Dependency> $found
	 * @return array<string, _WP_Dependency> Dependencies first.
	 */
	private function missing( WP_Dependencies $registry, array $handles, array $found = [] ): array {
		foreach ( $handles as $handle ) {
			$item = $registry->registered[ $handle ] ?? null;
			if ( $item && ! isset( $found[ $handle ] ) && ! in_array( $handle, $registry->done, true ) ) {
				$found            = $this->missing( $registry, $item->deps, $found );
				$found[ $handle ] = $item;
			}
		}
		return $found;
	}

	/** @return Script */
	private function describe( _WP_Dependency $script ): array {
		$file   = $this->translations_url( $script );
		$before = [
			$this->scripts->get_data( $script->handle, 'data' ),
			$file ? '' : $this->scripts->print_translations( $script->handle, false ),
			...$script->extra['before'] ?? [],
		];
		$after  = implode( "\n", array_filter( $script->extra['after'] ?? [] ) );

		// A guest's page may be cached for days, and a guest has no REST nonce to send or renew, and uploads nothing.
		if ( 'wp-api-fetch' === $script->handle && ! is_user_logged_in() ) {
			$after = (string) preg_replace( '/^.*\b(nonceMiddleware|nonceEndpoint|mediaUploadMiddleware)\b.*$\n?/m', '', $after );
		}

		return array_filter(
			[
				'src'          => $this->url( $this->scripts, $script, 'script_loader_src' ),
				'before'       => implode( "\n", array_filter( $before ) ),
				'after'        => $after,
				// With `*` for the handle, these addresses are all alike, and compress to almost nothing.
				'translations' => str_replace( "-$script->handle.json", '-*.json', $file ),
			]
		);
	}

	/**
	 * Our own translations are fetched with their script, so that they add no weight to the page.
	 * Those that a language pack or a filter has replaced are printed, as WordPress would.
	 */
	private function translations_url( _WP_Dependency $script ): string {
		if ( ! self::is_ours( $script->handle ) ) {
			return '';
		}
		$file = sprintf( 'languages/vitrin-%s-%s.json', determine_locale(), $script->handle );
		if ( ! is_file( DIR . "/$file" ) ) {
			return '';
		}
		$hash = md5( (string) load_script_textdomain( $script->handle, 'vitrin', DIR . '/languages' ) );
		return md5_file( DIR . "/$file" ) === $hash
			? add_query_arg( 'ver', $script->ver, plugins_url( $file, FILE ) )
			: '';
	}

	/** @param 'script_loader_src'|'style_loader_src' $filter */
	private function url( WP_Scripts|WP_Styles $registry, _WP_Dependency $item, string $filter ): string {
		if ( ! is_string( $item->src ) || '' === $item->src ) {
			return '';
		}
		$url = preg_match( '#^(https?:)?//#', $item->src ) ? $item->src : $registry->base_url . $item->src;
		if ( null !== $item->ver ) {
			$url = add_query_arg( 'ver', $item->ver ? $item->ver : $registry->default_version, $url );
		}
		// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- WordPress's own filters, which CDN plugins use.
		return esc_url_raw( (string) apply_filters( $filter, $url, $item->handle ) );
	}
}
