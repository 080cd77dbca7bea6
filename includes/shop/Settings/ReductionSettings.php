<?php
declare(strict_types=1);

namespace Vitrin\Settings;

/**
 * The settings for reduced prices, and their wording on the settings screen.
 *
 * @phpstan-import-type Group from SettingsWording
 *
 * @internal
 */
final class ReductionSettings {
	public const FIELDS = [
		// These two are on only for a shop in the EU, and in Sweden: see SettingsSchema::default_of().
		'eu_price_rule'           => SettingKinds::ON,
		'stepwise_sales'          => SettingKinds::ON,
		'quick_view_lowest_price' => SettingKinds::ON,
	];

	/** @return Group */
	public static function group(): array {
		return [
			'title'  => __( 'Reduced prices', 'vitrin' ),
			'fields' => [
				'eu_price_rule'           => [
					'label' => __( 'Follow the EU rule on price reductions', 'vitrin' ),
					'help'  => __( 'Badges, percentages and struck prices count from the lowest price in the 30 days before a sale. A sale whose 30 days began before Vitrin was recording is shown as a plain price. Products → Reduced prices lists each sale, imports earlier prices and exempts perishable goods.', 'vitrin' ),
				],
				'stepwise_sales'          => [
					'label' => __( 'Count a stepwise sale from before its first cut', 'vitrin' ),
					'help'  => __( 'When 100 is cut to 80, and within 30 days to 60, the prior price is 100 and not 80. That is the rule in Sweden, but not in every EU country.', 'vitrin' ),
				],
				'quick_view_lowest_price' => [
					'label' => __( 'State that lowest price in the quick view', 'vitrin' ),
					'help'  => __( 'Cards and the product page have this among their block settings.', 'vitrin' ),
				],
			],
		];
	}
}
