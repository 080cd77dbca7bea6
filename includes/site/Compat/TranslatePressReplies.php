<?php
declare(strict_types=1);

namespace Vitrin\Compat;

use Vitrin\Languages\Languages;
use Vitrin\Markup\PlainText;
use WP_REST_Request;

/**
 * Has TranslatePress translate the HTML in the answers to our requests, as it does a page's. Plain text is translated
 * where it is made, by `Languages::text()`.
 *
 * @internal
 */
final class TranslatePressReplies {
	/** The fields that hold HTML, themselves or in their members. */
	private const HTML = [
		'html',
		'crossSells',
		'slots',
		'fragments',
		'lowestPrice',
		'stock',
		'description',
		'price_html',
		'availability_html',
		'variation_description',
	];

	public function register(): void {
		// Before its own, at 10.
		add_filter( 'rest_pre_echo_response', [ $this, 'translate' ], 9, 3 );
	}

	public function translate( mixed $data, mixed $server, WP_REST_Request $request ): mixed {
		$is_cart = str_starts_with( $request->get_route(), '/wc/store/' ) && isset( $request['vitrin'] );
		$is_ours = $is_cart || preg_match( '#^/vitrin/v1/(products|wishlist)/#', $request->get_route() );
		if ( ! $is_ours || ! is_array( $data ) || ! Languages::is_translating() ) {
			return $data;
		}
		// Its own pass would read the names, which are text, as HTML.
		add_filter( 'trp_rest_api_translation_config', '__return_empty_array' );
		if ( ! $is_cart ) {
			return self::in_html( $data );
		}

		foreach ( $data['items'] ?? [] as $at => $line ) {
			$data['items'][ $at ]['variation'] = array_map( self::option( ... ), (array) ( $line['variation'] ?? [] ) );
		}
		return isset( $data['extensions'] )
			? [ 'extensions' => self::in_html( (array) $data['extensions'] ) ] + $data
			: $data;
	}

	/**
	 * @param array<string, string> $option Such as Size and Small, as HTML.
	 * @return array<string, string>
	 */
	private static function option( array $option ): array {
		$texts = array_map( PlainText::title( ... ), wp_array_slice_assoc( $option, [ 'attribute', 'value' ] ) );
		return array_map( 'esc_html', Languages::texts( $texts ) ) + $option;
	}

	/**
	 * @param array<mixed> $data
	 * @return array<mixed>
	 */
	private static function in_html( array $data, bool $is_html = false ): array {
		foreach ( $data as $key => $value ) {
			$holds_html = $is_html || in_array( $key, self::HTML, true );
			if ( is_array( $value ) ) {
				$data[ $key ] = self::in_html( $value, $holds_html );
			} elseif ( $holds_html && is_string( $value ) && str_contains( $value, '<' ) ) {
				$data[ $key ] = trp_translate( $value, null, false );
			}
		}
		return $data;
	}
}
