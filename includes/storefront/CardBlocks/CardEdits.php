<?php
declare(strict_types=1);

namespace Vitrin\CardBlocks;

/**
 * Checks and saves the shop's card, for the editor and for an import.
 *
 * @internal
 */
final class CardEdits {
	public const SCHEMA = [
		'type'      => 'string',
		'maxLength' => 50000,
	];

	public static function fault( string $content ): ?string {
		return '' === $content || has_blocks( $content ) ? null : __( 'A card is made of blocks.', 'vitrin' );
	}

	/** @return bool False if the database refuses. */
	public static function save( string $content ): bool {
		return CardDesigns::stored() === $content || update_option( CardDesigns::OPTION, $content, true );
	}
}
