<?php
declare(strict_types=1);

namespace Vitrin\Transfer;

use Vitrin\CardBlocks\CardDesigns;
use Vitrin\CardBlocks\CardEdits;

/**
 * The shop's card, as block markup. It is not passed through kses: whoever runs WP-CLI may write anything.
 *
 * @internal
 */
final class CardSection implements Section {
	public const NAME = 'card';

	/** The attributes by which a block names a picture, a synced pattern or a product. */
	private const IDS = '/"(id|ref|mediaId|productId)":\s*[1-9]/';

	public function export( TransferLog $log ): string {
		return CardDesigns::stored();
	}

	public function plan( mixed $given, TransferLog $log ): ?SectionChange {
		if ( ! $log->fits( $given, CardEdits::SCHEMA, self::NAME ) ) {
			return null;
		}
		$card   = trim( $given );
		$fault  = CardEdits::fault( $card );
		$change = SectionChange::whole( self::NAME, CardDesigns::stored(), $card, CardEdits::save( ... ) );
		if ( $fault ) {
			$log->fault( self::NAME, $fault );
		} elseif ( $change && preg_match( self::IDS, $card ) ) {
			$log->warn(
				self::NAME,
				__( 'It names a picture, pattern or product by ID. If the file is from another site, choose that again in the editor.', 'vitrin' )
			);
		}
		return $change;
	}
}
