<?php
/**
 * One attribute's swatches or list. A theme overrides it by copying it to `vitrin/picker.php`.
 *
 * @version 1
 *
 * @var array{picker: Vitrin\Swatches\AttributePicker, chosen: string, id: string} $args
 */

declare(strict_types=1);

use Vitrin\Languages\Languages;

defined( 'ABSPATH' ) || exit;

$picker  = $args['picker'];
$is_list = 'select' === $picker->type;
$labels  = Languages::texts( array_column( $picker->swatches, 'label' ) );
?>
<div class="vitrin-picker-field" data-field="<?php echo esc_attr( $picker->field ); ?>" <?php echo $is_list ? '' : 'role="radiogroup" aria-labelledby="' . esc_attr( $args['id'] ) . '-label"'; ?>>
	<div class="vitrin-picker-field__heading">
		<?php if ( $is_list ) : ?>
			<label for="<?php echo esc_attr( $args['id'] ); ?>"><?php echo esc_html( $picker->label ); ?></label>
		<?php else : ?>
			<span id="<?php echo esc_attr( $args['id'] ); ?>-label"><?php echo esc_html( $picker->label ); ?></span>
			<span class="vitrin-picker-field__chosen" aria-hidden="true"><?php echo esc_html( $picker->find( $args['chosen'] )->label ?? '' ); ?></span>
		<?php endif; ?>
	</div>

	<?php // Beside swatches it is hidden and sends nothing: payment plugins read the choice from a select. ?>
	<select class="vitrin-select" id="<?php echo esc_attr( $args['id'] ); ?>" data-attribute_name="<?php echo esc_attr( $picker->field ); ?>" <?php echo $is_list ? 'name="' . esc_attr( $picker->field ) . '"' : 'hidden'; ?>>
		<option value=""><?php esc_html_e( 'Choose an option', 'vitrin' ); ?></option>
		<?php foreach ( $picker->swatches as $at => $swatch ) : ?>
			<option value="<?php echo esc_attr( $swatch->value ); ?>" data-label="<?php echo esc_attr( $labels[ $at ] ); ?>" <?php selected( $swatch->value === $args['chosen'] ); ?>><?php echo esc_html( $swatch->in_stock ? $swatch->label : $labels[ $at ] . ' – ' . __( 'Sold out', 'vitrin' ) ); ?></option>
		<?php endforeach; ?>
	</select>

	<?php if ( ! $is_list ) : ?>
		<div class="vitrin-swatches">
			<?php foreach ( $picker->swatches as $swatch ) : ?>
				<label class="vitrin-swatch vitrin-swatch--<?php echo esc_attr( $swatch->is_visual() ? $picker->type : 'button' ); ?>" data-state="<?php echo $swatch->in_stock ? 'available' : 'sold-out'; ?>">
					<input type="radio" name="<?php echo esc_attr( $picker->field ); ?>" value="<?php echo esc_attr( $swatch->value ); ?>" <?php checked( $swatch->value === $args['chosen'] ); ?>>
					<?php if ( $swatch->is_visual() ) : ?>
						<span class="vitrin-swatch__face" style="<?php echo esc_attr( $swatch->style() ); ?>"></span>
						<span class="vitrin-swatch__tip"><?php echo esc_html( $swatch->label ); ?> <span class="vitrin-swatch__note"><?php echo $swatch->in_stock ? '' : esc_html__( 'Sold out', 'vitrin' ); ?></span></span>
					<?php else : ?>
						<span class="vitrin-swatch__face"><?php echo esc_html( $swatch->label ); ?></span>
						<span class="vitrin-swatch__tip vitrin-swatch__note"><?php echo $swatch->in_stock ? '' : esc_html__( 'Sold out', 'vitrin' ); ?></span>
					<?php endif; ?>
					<span class="vitrin-swatch__ring"></span>
				</label>
			<?php endforeach; ?>
		</div>
	<?php endif; ?>
</div>
