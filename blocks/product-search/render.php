<?php
declare(strict_types=1);

use Vitrin\Blocks\BlockAttributes;
use Vitrin\Markup\Html;
use Vitrin\Markup\Icon;
use Vitrin\Markup\View;
use Vitrin\Search\Query;
use Vitrin\SearchBox\Suggestions;

defined( 'ABSPATH' ) || exit;

/**
 * @var WP_Block                    $block
 * @var Vitrin\Settings\Settings    $site_settings
 * @var Vitrin\Assets\FeatureLoader $loader
 */
$settings = new BlockAttributes( $block->attributes );
$layout   = $settings->choice( 'layout', [ 'field', 'icon' ] );
$data     = [
	'class'         => "vitrin-search vitrin-search--$layout",
	// Behind an icon, the scripts wait for the shopper's intent.
	'data-vitrin'   => 'field' === $layout ? 'search' : false,
	'data-suggests' => $site_settings->is_on( 'ajaxSearchActive' ),
];

$loader->need( 'search' );
?>
<div <?php echo wp_kses_data( get_block_wrapper_attributes() ); ?>>
	<div<?php Html::attributes( $data ); ?>>
		<?php if ( 'icon' === $layout ) : ?>
			<a class="vitrin-icon-button vitrin-search__open" href="<?php echo esc_url( Suggestions::results_url( new Query( '' ) ) ); ?>" aria-label="<?php esc_attr_e( 'Search', 'vitrin' ); ?>" aria-haspopup="dialog" data-vitrin-action="search:open"><?php Icon::render( 'search' ); ?></a>
		<?php endif; ?>
		<?php ( new View( 'search-form' ) )->render( compact( 'settings' ) ); ?>
	</div>
</div>
