<?php
/**
 * A card's colours. A theme overrides it by copying it to `vitrin/card-swatches.php`.
 *
 * @version 1
 *
 * @var array{card: Vitrin\Catalog\Card<Vitrin\Swatches\AttributePicker>} $args
 */

declare(strict_types=1);

use Vitrin\Languages\Languages;

defined( 'ABSPATH' ) || exit;

$card     = $args['card'];
$swatches = $card->picker->swatches ?? [];
$shown    = count( $swatches ) > 5 ? array_slice( $swatches, 0, 4 ) : $swatches;
$others   = count( $swatches ) - count( $shown );
?>
<div class="vitrin-card__swatches" role="group" aria-label="<?php echo esc_attr( Languages::text( $card->picker->label ?? '' ) ); ?>" data-field="<?php echo esc_attr( $card->picker->field ?? '' ); ?>">
	<?php foreach ( $shown as $swatch ) : ?>
		<button
			type="button"
			class="vitrin-card__swatch<?php echo $swatch->in_stock ? '' : ' vitrin-card__swatch--sold-out'; ?>"
			value="<?php echo esc_attr( $swatch->value ); ?>"
			title="<?php echo esc_attr( $swatch->in_stock ? $swatch->label : Languages::text( $swatch->label ) . ': ' . __( 'Sold out', 'vitrin' ) ); ?>"
			aria-pressed="<?php echo ( $card->fit->attributes[ $card->picker->field ?? '' ] ?? null ) === $swatch->value ? 'true' : 'false'; ?>"
			data-vitrin-action="card-swatches:pick"
			<?php if ( $swatch->image ) : ?>
				data-src="<?php echo esc_url( (string) wp_get_attachment_image_url( $swatch->image, 'woocommerce_single' ) ); ?>"
			<?php endif; ?>
		><span style="<?php echo esc_attr( $swatch->style() ); ?>"></span></button>
	<?php endforeach; ?>
	<?php if ( $others ) : ?>
		<?php /* translators: %d: how many further colours or other options there are. */ ?>
		<a class="vitrin-card__more" href="<?php echo esc_url( $card->url ); ?>" aria-label="<?php echo esc_attr( sprintf( _n( '+%d more option', '+%d more options', $others, 'vitrin' ), $others ) ); ?>">+<?php echo (int) $others; ?></a>
	<?php endif; ?>
</div>
