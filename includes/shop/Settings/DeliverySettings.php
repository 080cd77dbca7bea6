<?php
declare(strict_types=1);

namespace Vitrin\Settings;

/**
 * The settings for the delivery estimate, and their wording on the settings screen.
 *
 * @phpstan-import-type Group from SettingsWording
 *
 * @internal
 */
final class DeliverySettings {
	public const FIELDS = [];

	/** @return Group */
	public static function group(): array {
		return [
			'title'  => __( 'Delivery estimate', 'vitrin' ),
			'fields' => [],
		];
	}
}
