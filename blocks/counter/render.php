<?php
declare(strict_types=1);

defined( 'ABSPATH' ) || exit;

/**
 * @var WP_Block                    $block
 * @var array<string, mixed>        $attributes
 * @var Vitrin\Assets\FeatureLoader $loader
 */
$schedule = Vitrin\Campaign\CampaignSchedule::admit( $block, $loader );
if ( ! $schedule ) {
	return;
}

$settings = new Vitrin\Blocks\BlockAttributes( $attributes );
$affix    = static fn( string $name ): string => is_string( $attributes[ $name ] ?? null ) ? $attributes[ $name ] : '';
$props    = [
	'value'     => $settings->decimal( 'value', 100 ),
	'decimals'  => $settings->number( 'decimals', 0, 0, 4 ),
	'duration'  => $settings->number( 'duration', 2000, 200, 5000 ),
	'point'     => html_entity_decode( $GLOBALS['wp_locale']->number_format['decimal_point'] ),
	'thousands' => html_entity_decode( $GLOBALS['wp_locale']->number_format['thousands_sep'] ),
];
$loader->need( 'counter' );

// The final number stays in place throughout: it holds the width, and is what a screen reader reads.
$schedule->open_wrapper( $loader );
printf( '%s<span class="vitrin-counter" data-vitrin="counter" data-vitrin-when="visible alone"', esc_html( $affix( 'prefix' ) ) );
Vitrin\Markup\Html::props( $props );
printf(
	'><span class="vitrin-counter__final">%s</span></span>%s</div>',
	esc_html( number_format_i18n( $props['value'], $props['decimals'] ) ),
	esc_html( $affix( 'suffix' ) )
);
