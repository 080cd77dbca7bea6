<?php
declare(strict_types=1);

namespace Vitrin\Settings;

/**
 * The settings for the delivery estimate, and their wording on the settings screen. `Delivery\DeliveryRules` reads
 * the texts.
 *
 * @phpstan-import-type Group from SettingsWording
 *
 * @internal
 */
final class DeliverySettings {
	/** In the order of PHP's numbers for them. */
	public const WEEKDAYS = [ 'sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat' ];

	private const TEXT = [
		'type'    => 'string',
		'default' => '',
	];

	public const FIELDS = [
		'delivery_transit'         => self::TEXT,
		'delivery_handling'        => self::TEXT,
		'delivery_cutoff'          => self::TEXT,
		'delivery_backorder'       => self::TEXT,
		'delivery_closed_weekdays' => [
			'type'    => 'array',
			'items'   => [
				'type' => 'string',
				'enum' => [ 'mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun' ],
			],
			'default' => [ 'sat', 'sun' ],
		],
		'delivery_closed_dates'    => self::TEXT + [ 'maxLength' => 50000 ],
	];

	/** @return Group */
	public static function group(): array {
		$names    = array_map( $GLOBALS['wp_locale']->get_weekday( ... ), range( 0, 6 ) );
		$weekdays = array_combine( self::WEEKDAYS, $names );

		return [
			'title'  => __( 'Delivery estimate', 'vitrin' ),
			'fields' => [
				'delivery_transit'         => [
					'label' => __( 'Working days in transit', 'vitrin' ),
					'help'  => __( 'A number or a range, such as 2–4. Nothing is promised while this is empty. A shipping class can have days of its own, under WooCommerce → Settings → Shipping → Classes.', 'vitrin' ),
				],
				'delivery_handling'        => [
					'label' => __( 'Working days for handling', 'vitrin' ),
					'help'  => __( 'From the order until the parcel leaves you. Leave it empty if that is the same day.', 'vitrin' ),
				],
				'delivery_cutoff'          => [
					'label' => __( 'Cut-off time', 'vitrin' ),
					'help'  => __( 'Such as 14:00, in the site’s time zone. A later order counts from the next working day. Empty means midnight.', 'vitrin' ),
				],
				'delivery_backorder'       => [
					'label' => __( 'Extra working days for a backorder', 'vitrin' ),
					'help'  => __( 'While this is empty, a backorder gets no estimate.', 'vitrin' ),
				],
				'delivery_closed_weekdays' => [
					'label'   => __( 'Closed weekdays', 'vitrin' ),
					'help'    => __( 'Nothing is packed, sent or delivered on a closed day.', 'vitrin' ),
					'options' => array_slice( $weekdays, 1 ) + $weekdays,
				],
				'delivery_closed_dates'    => [
					'label' => __( 'Closed dates', 'vitrin' ),
					'help'  => __( 'A date or a range to a line, such as “2027-03-26” or “5–23 July 2027”. One without a year, such as “24 Dec”, counts every year. Up to 5,000 characters.', 'vitrin' ),
				],
			],
		];
	}
}
