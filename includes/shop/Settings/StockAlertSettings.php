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
	public const FIELDS = [
		'stock_alerts'     => SettingKinds::ON,
		'stock_alert_days' => [
			'type'    => 'integer',
			'minimum' => 7,
			'maximum' => 730,
			'default' => 365,
		],
	];

	/** @return Group */
	public static function group(): array {
		return [
			'title'  => __( 'Stock alerts', 'vitrin' ),
			'fields' => [
				'stock_alerts'     => [
					'label' => __( 'Take requests for stock alerts', 'vitrin' ),
					'help'  => __( 'Wherever the Stock Alert block is. What shoppers wait for is under Products → Stock alerts.', 'vitrin' ),
				],
				'stock_alert_days' => [
					'label' => __( 'Days that an alert waits', 'vitrin' ),
					'help'  => __( 'If the product is not back by then, the alert and its address are deleted.', 'vitrin' ),
				],
			],
		];
	}
}
