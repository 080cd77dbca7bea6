<?php
declare(strict_types=1);

namespace Vitrin\Http;

use Vitrin\Markup\Html;

/**
 * An address on this site.
 *
 * @internal
 */
final class Address {
	/**
	 * Parameters of a single visit, such as nonces and ad click IDs. They must not reach the links of a page that may
	 * be cached.
	 */
	private const PASSING = '/^(vitrin-(part|apply|options|campaign|lang|currency|fresh|switch)|_locale|_wpnonce|add-to-cart|added-to-cart|utm_\w+|[a-z]+clid|[gw]braid|srsltid|_ga|_gl|mc_[ce]id)$/';

	/** @param array<mixed> $params */
	public function __construct( public readonly string $path, public readonly array $params = [] ) {}

	public static function current(): self {
		// phpcs:disable WordPress.Security -- It only names the page, and is escaped at output.
		$path   = explode( '?', (string) wp_unslash( $_SERVER['REQUEST_URI'] ?? '' ) )[0];
		$params = array_filter(
			wp_unslash( $_GET ),
			static fn( int|string $name ): bool => ! preg_match( self::PASSING, (string) $name ),
			ARRAY_FILTER_USE_KEY
		);
		// phpcs:enable

		// A path that starts with two slashes would be read as another host.
		return new self( '/' . ltrim( strtr( $path, '\\', '/' ), '/' ), $params );
	}

	public static function of( string $url ): self {
		wp_parse_str( (string) wp_parse_url( $url, PHP_URL_QUERY ), $params );
		return new self( '/' . ltrim( (string) wp_parse_url( $url, PHP_URL_PATH ), '/' ), $params );
	}

	/** @param array<string, string|int> $params */
	public function with( array $params ): self {
		return new self( $this->path, array_replace( $this->params, $params ) );
	}

	public function without( string ...$names ): self {
		return new self( $this->path, array_diff_key( $this->params, array_flip( $names ) ) );
	}

	/** The same address at a page of WordPress's main query. */
	public function at_page( int $page ): self {
		global $wp_rewrite;

		$path  = (string) preg_replace(
			'#/' . preg_quote( $wp_rewrite->pagination_base, '#' ) . '/\d+(/?)$#',
			'$1',
			$this->path
		);
		$first = new self( '' === $path ? '/' : $path, $this->without( 'paged' )->params );

		return match ( true ) {
			$page < 2 => $first,
			$wp_rewrite->using_permalinks() => new self(
				trailingslashit( $path ) . user_trailingslashit( "$wp_rewrite->pagination_base/$page", 'paged' ),
				$first->params
			),
			default => $first->with( [ 'paged' => $page ] ),
		};
	}

	public function url(): string {
		$query = str_replace( '%2C', ',', $this->query() );
		return $this->path . ( '' === $query ? '' : "?$query" );
	}

	/** A form that uses GET drops the parameters of its action, so they go as fields. */
	public function print_fields(): void {
		foreach ( array_filter( explode( '&', $this->query() ) ) as $pair ) {
			echo '<input type="hidden"';
			Html::attributes(
				array_combine(
					[ 'name', 'value' ],
					array_map( 'rawurldecode', array_pad( explode( '=', $pair, 2 ), 2, '' ) )
				)
			);
			echo '>';
		}
	}

	private function query(): string {
		return http_build_query( $this->params, '', '&', PHP_QUERY_RFC3986 );
	}
}
