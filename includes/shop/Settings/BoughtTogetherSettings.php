<?php
declare(strict_types=1);

namespace Vitrin\Settings;

/**
 * The settings for products that are bought together, and their wording on the settings screen.
 *
 * @phpstan-import-type Group from SettingsWording
 *
 * @internal
 */
final class BoughtTogetherSettings {
	public const FIELDS = [];

	/** @return Group */
	public static function group(): array {
		return [
			'title'  => __( 'Bought together', 'vitrin' ),
			'fields' => [],
		];
	}
}
