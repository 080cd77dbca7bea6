<?php
/**
 * A slider. A theme overrides it by copying it to `vitrin/slider.php`.
 *
 * @version 1
 *
 * @var array{slider: Vitrin\Markup\Slider, label: string, slides: callable(): void} $args
 */

declare(strict_types=1);

use Vitrin\Markup\Icon;

defined( 'ABSPATH' ) || exit;

$slider = $args['slider'];
?>
<div
	class="vitrin-slider<?php echo $slider->peek ? ' vitrin-slider--peek' : ''; ?>"
	role="group"
	aria-roledescription="<?php esc_attr_e( 'carousel', 'vitrin' ); ?>"
	aria-label="<?php echo esc_attr( $args['label'] ); ?>"
	data-vitrin="slider"
	data-vitrin-when="visible"
	data-speed="<?php echo (int) $slider->speed; ?>"
	data-autoplay="<?php echo (int) $slider->autoplay; ?>"
>
	<div class="vitrin-slider__window">
		<div class="vitrin-slider__viewport">
			<ul class="vitrin-slider__track" role="list"><?php $args['slides'](); ?></ul>
		</div>
	</div>
	<div class="vitrin-slider__controls">
		<span class="vitrin-slider__progress"></span>
		<?php if ( $slider->autoplay ) : ?>
			<button type="button" class="vitrin-icon-button vitrin-slider__pause" aria-pressed="false" aria-label="<?php echo esc_attr_x( 'Pause', 'a button', 'vitrin' ); ?>">
				<?php Icon::render( 'pause' ); ?>
				<?php Icon::render( 'play' ); ?>
			</button>
		<?php endif; ?>
		<button type="button" class="vitrin-icon-button vitrin-slider__previous" aria-label="<?php esc_attr_e( 'Previous', 'vitrin' ); ?>"><?php Icon::render( 'arrow' ); ?></button>
		<button type="button" class="vitrin-icon-button vitrin-slider__next" aria-label="<?php esc_attr_e( 'Next', 'vitrin' ); ?>"><?php Icon::render( 'arrow' ); ?></button>
	</div>
</div>
