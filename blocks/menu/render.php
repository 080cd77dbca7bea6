<?php
declare(strict_types=1);

use Vitrin\Blocks\BlockAttributes;
use Vitrin\Languages\Languages;
use Vitrin\Markup\Html;
use Vitrin\Markup\Icon;
use Vitrin\Markup\View;
use Vitrin\Menu\MegaPanels;
use Vitrin\Menu\MenuSources;

defined( 'ABSPATH' ) || exit;

/**
 * @var WP_Block                    $block
 * @var Vitrin\Assets\FeatureLoader $loader
 */
$settings = new BlockAttributes( $block->attributes );
$items    = MenuSources::items( $settings );
if ( ! $items ) {
	return;
}

$loader->need( 'menu' );
$loader->need( 'menu-panel' );

$label  = '' === $settings->text( 'label' ) ? __( 'Menu', 'vitrin' ) : Languages::text( $settings->text( 'label' ) );
$anchor = 'vitrin-menu-' . Vitrin\Lists\Pager::key_of( $block->attributes );
$panels = new MegaPanels( $block, $items );
$data   = [
	'class'            => 'vitrin-menu',
	'aria-label'       => $label,
	'data-vitrin'      => 'menu',
	'data-vitrin-when' => 'awake',
	'data-layout'      => $settings->choice( 'layout', [ 'bar', 'panel', 'fullscreen' ] ),
	'data-mobile'      => $settings->choice( 'mobile', [ 'sliding', 'accordion' ] ),
	'data-back'        => '' === $settings->text( 'backLabel' )
		? _x( 'Back', 'to the level above in a menu', 'vitrin' )
		: Languages::text( $settings->text( 'backLabel' ) ),
	'style'            => $settings->gap() ? "--vitrin-menu-gap:{$settings->gap()}" : false,
	'data-items'       => wp_is_serving_rest_request() && current_user_can( 'edit_posts' )
		? (string) wp_json_encode( $panels->describe_items() )
		: false,
];
?>
<div <?php echo wp_kses_data( get_block_wrapper_attributes() ); ?>>
	<nav<?php Html::attributes( $data ); ?>>
		<a class="vitrin-icon-button vitrin-menu__open" href="#<?php echo esc_attr( $anchor ); ?>" aria-label="<?php echo esc_attr( $label ); ?>" aria-haspopup="dialog" data-vitrin-action="menu-panel:open"><?php Icon::render( 'menu' ); ?></a>
		<div class="vitrin-menu__tree" id="<?php echo esc_attr( $anchor ); ?>">
			<a class="vitrin-menu__leave" href="#top"><?php esc_html_e( 'Close', 'vitrin' ); ?></a>
			<?php ( new View( 'menu-items' ) )->render( compact( 'items', 'panels' ) ); ?>
			<?php echo $panels->html_of_rest(); // phpcs:ignore WordPress.Security.EscapeOutput -- Rendered blocks. ?>
		</div>
	</nav>
</div>
