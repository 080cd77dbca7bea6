<?php
declare(strict_types=1);

namespace Vitrin\Tracking;

use Vitrin\Settings\Settings;

/**
 * A migration step: up to data version 1, `tracking_with_tax` was on unless it was saved as off.
 *
 * @internal
 */
final class TrackingTaxDefault {
	/** A shop's revenue reports must not drop by its tax rate because of an update. */
	public static function keep_for_existing_shop(): void {
		// A new install has no settings yet, or has them with this one off.
		$stored = get_option( Settings::OPTION );

		if ( is_array( $stored ) && ! rest_is_boolean( $stored['tracking_with_tax'] ?? null ) ) {
			update_option( Settings::OPTION, [ 'tracking_with_tax' => true ] + $stored, true );
		}
	}
}
