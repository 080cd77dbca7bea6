<?php
declare(strict_types=1);

use Vitrin\Archive\FilterPanel;
use Vitrin\Assets\FirstPaint;
use Vitrin\Blocks\BlockAttributes;
use Vitrin\Markup\Html;
use Vitrin\Markup\View;

defined( 'ABSPATH' ) || exit;

/**
 * @var WP_Block                    $block
 * @var Vitrin\Archive\PageListing  $listings
 * @var Vitrin\Assets\FeatureLoader $loader
 */
$settings = new BlockAttributes( $block->attributes );
$listing  = $listings->current();
$panel    = FilterPanel::of( $listing, $settings );
if ( ! $panel->groups ) {
	return;
}

$loader->need( 'browse' );
$data = [
	'data-address' => $listing->address->url(),
	'data-layout'  => $settings->choice( 'layout', [ 'sidebar', 'drawer', 'bar' ] ),
	'data-closed'  => ! $settings->flag( 'startsOpen', true ),
];
?>
<div <?php echo wp_kses_data( get_block_wrapper_attributes() ); ?>>
	<?php ( new View( 'filter-button' ) )->render( compact( 'listing' ) ); ?>
	<div class="vitrin-filters" id="vitrin-filters" data-vitrin="browse"<?php Html::attributes( $data ); ?>>
		<a class="vitrin-text-button vitrin-filters__leave" href="#vitrin-list-archive"><?php esc_html_e( 'Close', 'vitrin' ); ?></a>
		<?php ( new View( 'filters' ) )->render( compact( 'panel', 'settings' ) ); ?>
	</div>
	<?php if ( 'bar' === $data['data-layout'] ) : ?>
		<div class="vitrin-filters__chips" data-vitrin-live="bar-chips"><?php ( new View( 'chips' ) )->render( compact( 'listing' ) ); ?></div>
	<?php endif; ?>
	<?php FirstPaint::restore(); ?>
</div>
