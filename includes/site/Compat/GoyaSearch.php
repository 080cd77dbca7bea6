<?php
declare(strict_types=1);

namespace Vitrin\Compat;

use Vitrin\SearchBox\SuggestionRoute;
use WP_Error;

/**
 * Answers the Goya theme's search action, for a shop's own scripts.
 *
 * @internal
 */
final class GoyaSearch {
	private const NO_RESULTS = -1;
	private const VIEW_ALL   = -2;

	public function __construct( private readonly SuggestionRoute $route ) {}

	public function register(): void {
		foreach ( [ 'wp_ajax_', 'wp_ajax_nopriv_', 'wc_ajax_' ] as $prefix ) {
			add_action( "{$prefix}goya_search_products_ajax", [ $this, 'answer' ] );
		}
	}

	public function answer(): void {
		// phpcs:ignore WordPress.Security.NonceVerification -- It only reads what is public.
		$params = wp_unslash( $_REQUEST );
		$answer = $this->route->answer( $params['query'] ?? '', $params['category_slug'] ?? '' );
		if ( $answer instanceof WP_Error ) {
			wp_send_json( [ 'message' => $answer->get_error_message() ], 400 );
		}

		// Such scripts put the title into the page as HTML.
		$found = array_map(
			static fn( array $each ): array => [ 'value' => strtr( $each['value'], [ '<' => '&lt;' ] ) ]
				+ array_diff_key( $each, array_flip( [ 'parts', 'isSoldOut' ] ) ),
			$answer['suggestions']
		);
		$label = $found ? __( 'View all results', 'vitrin' ) : __( 'No results', 'vitrin' );
		$last  = [
			'id'        => $found ? self::VIEW_ALL : self::NO_RESULTS,
			'value'     => $label,
			'url'       => $found ? $answer['url'] : $label,
			'thumbnail' => '',
			'price'     => '',
		];

		wp_send_json( [ 'suggestions' => [ ...$found, $last ] ] );
	}
}
