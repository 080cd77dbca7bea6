<?php
declare(strict_types=1);

namespace Vitrin\Settings;

/**
 * The settings for reviews, and their wording on the settings screen.
 *
 * @phpstan-import-type Group from SettingsWording
 *
 * @internal
 */
final class ReviewSettings {
	public const FIELDS = [];

	/** @return Group */
	public static function group(): array {
		return [
			'title'  => __( 'Reviews', 'vitrin' ),
			'fields' => [],
		];
	}
}
