<?php
declare(strict_types=1);

use Vitrin\Blocks\BlockAttributes;
use Vitrin\Campaign\CampaignContent;
use Vitrin\Campaign\CampaignSchedule;
use Vitrin\Markup\Html;
use Vitrin\Markup\Icon;
use Vitrin\Network\Sites;

defined( 'ABSPATH' ) || exit;

/**
 * @var WP_Block                    $block
 * @var Vitrin\Assets\FeatureLoader $loader
 */
$settings = new BlockAttributes( $block->attributes );
$schedule = CampaignSchedule::admit( $block, $loader );
$inside   = new CampaignContent( $block );
$messages = $schedule ? $inside->messages() : [];
if ( ! $schedule || ! $messages ) {
	return;
}

$rotates  = count( $messages ) > 1 && $settings->flag( 'rotate', true );
$closable = $settings->flag( 'closable', true );
$data     = $schedule->data() + [
	'role'          => 'region',
	'aria-label'    => __( 'Announcement', 'vitrin' ),
	'data-vitrin'   => 'campaign-bar',
	'data-cookie'   => $closable ? "vitrin_bar_{$inside->key()}" . Sites::suffix() : false,
	'data-interval' => $rotates ? 1000 * $settings->number( 'interval', 5, 2, 60 ) : false,
];
$loader->need( 'campaign-bar' );
?>
<div <?php echo wp_kses_data( get_block_wrapper_attributes( [ 'class' => 'vitrin-campaign' ] ) ); ?><?php Html::attributes( $data ); ?>>
	<?php CampaignSchedule::print_script(); ?>
	<div class="vitrin-campaign__messages">
		<?php foreach ( $rotates ? $messages : [ implode( '', $messages ) ] as $index => $message ) : ?>
			<div class="vitrin-campaign__message<?php echo $index ? ' vitrin-campaign__message--waiting' : ''; ?>"><?php echo $message; // phpcs:ignore WordPress.Security.EscapeOutput -- Rendered blocks. ?></div>
		<?php endforeach; ?>
	</div>
	<div class="vitrin-campaign__controls">
		<?php if ( $rotates ) : ?>
			<button type="button" class="vitrin-icon-button vitrin-pause" data-vitrin-action="campaign-bar:pause" aria-pressed="false" aria-label="<?php esc_attr_e( 'Pause the messages', 'vitrin' ); ?>"><?php Icon::render( 'pause' ); ?><?php Icon::render( 'play' ); ?></button>
			<button type="button" class="vitrin-icon-button vitrin-campaign__next" data-vitrin-action="campaign-bar:next" aria-label="<?php esc_attr_e( 'Next message', 'vitrin' ); ?>"><?php Icon::render( 'arrow' ); ?></button>
		<?php endif; ?>
		<?php if ( $closable ) : ?>
			<button type="button" class="vitrin-icon-button" data-vitrin-action="campaign-bar:close" aria-label="<?php esc_attr_e( 'Close the announcement', 'vitrin' ); ?>"><?php Icon::render( 'close' ); ?></button>
		<?php endif; ?>
	</div>
</div>
