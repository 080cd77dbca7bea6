<?php
declare(strict_types=1);

use Vitrin\Blocks\BlockAttributes;
use Vitrin\Markup\View;

defined( 'ABSPATH' ) || exit;

/**
 * @var WP_Block                      $block
 * @var Vitrin\Switcher\LocaleChoices $choices
 * @var Vitrin\Assets\FeatureLoader   $loader
 */
$settings = new BlockAttributes( $block->attributes );
$groups   = array_filter(
	[
		__( 'Language', 'vitrin' ) => $settings->flag( 'showLanguages', true ) ? $choices->languages() : [],
		__( 'Currency', 'vitrin' ) => $settings->flag( 'showCurrencies', true ) ? $choices->currencies() : [],
	]
);
if ( ! $groups ) {
	return;
}

$layout = $settings->choice( 'layout', [ 'dropdown', 'inline' ] );
if ( 'dropdown' === $layout ) {
	$loader->need( 'locale-switcher' );
}
$wrapper = [ 'class' => $settings->flag( 'hideOnPhones' ) ? 'vitrin-switcher-wide' : '' ];
?>
<div <?php echo wp_kses_data( get_block_wrapper_attributes( $wrapper ) ); ?>>
	<?php ( new View( 'locale-switcher' ) )->render( compact( 'groups', 'layout' ) ); ?>
</div>
