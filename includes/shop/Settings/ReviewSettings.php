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
	public const FIELDS = [
		'review_statement'   => [
			'type'      => 'string',
			'maxLength' => 1000,
			'default'   => '',
		],
		'review_photos'      => SettingKinds::OFF,
		'review_photo_count' => [
			'type'    => 'integer',
			'minimum' => 1,
			'maximum' => 6,
			'default' => 3,
		],
		'review_photo_size'  => [
			'type'    => 'integer',
			'minimum' => 1,
			'maximum' => 20,
			'default' => 8,
		],
	];

	/** @return Group */
	public static function group(): array {
		return [
			'title'  => __( 'Reviews', 'vitrin' ),
			'fields' => [
				'review_statement'   => [
					'label' => __( 'More on how you check reviews', 'vitrin' ),
					'help'  => __( 'The Reviews block says whether buyers are checked, from WooCommerce’s settings. Add anything else here, such as where imported reviews come from. At most 1,000 characters.', 'vitrin' ),
				],
				'review_photos'      => [
					'label' => __( 'Let reviewers add photos', 'vitrin' ),
					'help'  => __( 'A review with photos always waits for your approval. Location data is removed.', 'vitrin' ),
				],
				'review_photo_count' => [
					'label' => __( 'Most photos in a review', 'vitrin' ),
					'help'  => __( 'From 1 to 6.', 'vitrin' ),
				],
				'review_photo_size'  => [
					'label' => __( 'Largest photo, in MB', 'vitrin' ),
					'help'  => __( 'From 1 to 20. If your server takes less, the form states that limit.', 'vitrin' ),
				],
			],
		];
	}
}
