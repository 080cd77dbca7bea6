<?php
declare(strict_types=1);

namespace Vitrin\SavedLists;

use WP_Block;

/**
 * A block's settings and inner blocks as text, which its page sends back to `CardsRoute`. So the block may stand
 * anywhere, and nothing is stored. The text is encrypted with the site's salt: a visitor can neither have blocks of
 * her own rendered, nor read what an inner block holds back.
 *
 * @internal
 */
final class SealedBlock {
	/** The same block always gives the same text, so that a page is the same for every guest. */
	public static function seal( WP_Block $block ): string {
		$json  = (string) wp_json_encode(
			wp_array_slice_assoc( $block->parsed_block, [ 'blockName', 'attrs', 'innerBlocks' ] )
		);
		$nonce = substr( hash_hmac( 'sha256', $json, self::key(), true ), 0, SODIUM_CRYPTO_SECRETBOX_NONCEBYTES );
		// WordPress runs without zlib.
		$plain = extension_loaded( 'zlib' ) ? (string) gzdeflate( $json ) : $json;

		return sodium_bin2base64(
			$nonce . sodium_crypto_secretbox( $plain, $nonce, self::key() ),
			SODIUM_BASE64_VARIANT_URLSAFE_NO_PADDING
		);
	}

	/** Null for anything that this site has not sealed. */
	public static function open( mixed $sealed ): ?WP_Block {
		// phpcs:ignore WordPress.PHP.DiscouragedPHPFunctions -- Unlike Sodium's decoder, it takes any text.
		$bytes = is_string( $sealed ) ? (string) base64_decode( strtr( $sealed, '-_', '+/' ) ) : '';
		$start = SODIUM_CRYPTO_SECRETBOX_NONCEBYTES;
		$plain = strlen( $bytes ) > $start + SODIUM_CRYPTO_SECRETBOX_MACBYTES
			? sodium_crypto_secretbox_open( substr( $bytes, $start ), substr( $bytes, 0, $start ), self::key() )
			: false;
		if ( false === $plain ) {
			return null;
		}

		$is_compressed = ! str_starts_with( $plain, '{"blockName":' );
		return new WP_Block( json_decode( $is_compressed ? (string) gzinflate( $plain ) : $plain, true ) );
	}

	/** A network's sites share their salts, and none may seal blocks for another. */
	private static function key(): string {
		$site = is_multisite() ? get_current_blog_id() : '';

		return hash_hmac( 'sha256', "vitrin-sealed-block$site", wp_salt(), true );
	}
}
