<?php
/**
 * The stars of the review form. A theme overrides it by copying it to `vitrin/rating-field.php`.
 *
 * @version 1
 *
 * @var array{label: string, ratings: array<int|string, string>, is_required: bool} $args The label and the ratings'
 *         names are HTML.
 */

declare(strict_types=1);

defined( 'ABSPATH' ) || exit;

?>
<fieldset class="vitrin-rating-field">
	<legend><?php echo wp_kses_post( $args['label'] ); ?></legend>
	<?php foreach ( $args['ratings'] as $stars => $name ) : ?>
		<label class="vitrin-rating-field__star">
			<input type="radio" name="rating" value="<?php echo (int) $stars; ?>" <?php echo $args['is_required'] ? 'required' : ''; ?>>
			<svg width="28" height="28" viewBox="0 0 24 24" aria-hidden="true"><path d="m12 3 2.7 5.9 6.3.7-4.7 4.3 1.3 6.3-5.6-3.2-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z" /></svg>
			<span class="vitrin-rating-field__name">
				<?php /* translators: 1: a number of stars, 2: the highest number. */ ?>
				<span class="vitrin-hidden"><?php echo esc_html( sprintf( __( '%1$d of %2$d stars:', 'vitrin' ), $stars, count( $args['ratings'] ) ) ); ?></span>
				<?php echo wp_kses_post( $name ); ?>
			</span>
		</label>
	<?php endforeach; ?>
</fieldset>
