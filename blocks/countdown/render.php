<?php
declare(strict_types=1);

use Vitrin\Campaign\CampaignContent;
use Vitrin\Campaign\CampaignSchedule;
use Vitrin\Campaign\Countdown;
use Vitrin\Markup\Html;

defined( 'ABSPATH' ) || exit;

/**
 * @var WP_Block                    $block
 * @var Vitrin\Assets\FeatureLoader $loader
 */
$countdown = Countdown::from_block( $block );
if ( ! $countdown ) {
	return;
}

// The block as a whole, its clock, and what it shows afterwards each have a schedule of their own.
$inside    = new CampaignContent( $block );
$has_after = $inside->has_any();
$whole     = new CampaignSchedule( $countdown->starts, $has_after ? null : $countdown->ends, $inside->identity() );
$running   = new CampaignSchedule( null, $countdown->ends );
$after     = new CampaignSchedule( $countdown->ends, null, "after-{$inside->identity()}" );
if ( ! $whole->admits( $loader ) ) {
	return;
}
$cells = $countdown->cells();
?>
<div <?php echo wp_kses_data( get_block_wrapper_attributes( [ 'class' => "vitrin-countdown vitrin-countdown--$countdown->look" ] ) ); ?><?php Html::attributes( array_intersect_key( $whole->data(), [ 'data-campaign' => true ] ) ); ?>>
	<?php if ( ! $running->is_over() ) : ?>
		<?php $loader->need( 'countdown' ); ?>
		<div class="vitrin-countdown__clock" role="timer" data-vitrin="countdown" data-vitrin-when="visible alone"<?php Html::attributes( $running->data() ); ?><?php Html::props( compact( 'cells' ) ); ?>>
			<?php CampaignSchedule::print_script(); ?>
			<time class="vitrin-countdown__sentence" datetime="<?php echo esc_attr( gmdate( 'c', $countdown->ends ) ); ?>"><?php echo esc_html( $countdown->sentence() ); ?></time>
			<?php // The time left is not printed, since a cached page would show it wrong. ?>
			<span class="vitrin-countdown__cells" aria-hidden="true">
				<?php foreach ( $cells as $cell ) : ?>
					<span class="vitrin-countdown__cell"><span class="vitrin-countdown__number" style="--vitrin-digits:<?php echo (int) $cell['digits']; ?>">–</span><span class="vitrin-countdown__unit"><?php echo esc_html( $cell['label'] ); ?></span></span>
				<?php endforeach; ?>
			</span>
		</div>
	<?php endif; ?>
	<?php if ( $has_after && $after->admits( $loader ) ) : ?>
		<div class="vitrin-countdown__after"<?php Html::attributes( $after->data() ); ?>><?php echo $inside->html(); // phpcs:ignore WordPress.Security.EscapeOutput -- Rendered blocks. ?></div>
	<?php endif; ?>
</div>
