<?php
declare(strict_types=1);

namespace Vitrin\Settings;

/**
 * The settings for stock alerts, and their wording on the settings screen.
 *
 * @phpstan-import-type Group from SettingsWording
 *
 * @internal
 */
final class StockAlertSettings {
	public const FIELDS = [];

	/** @return Group */
	public static function group(): array {
		return [
			'title'  => __( 'Stock alerts', 'vitrin' ),
			'fields' => [],
		];
	}
}
