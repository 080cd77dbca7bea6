<?php
/**
 * The form for a stock alert. A theme overrides it by copying it to `vitrin/stock-alert.php`.
 *
 * @version 1
 *
 * @var array{
 *     heading: string,
 *     button: string,
 *     email: string,
 *     error: string,
 *     product_id: int,
 *     signature: string,
 *     target: string,
 *     pickers: list<array{field: string, label: string, options: array<int|string, string>, chosen: string}>,
 *     needs_choice: bool,
 *     is_open: bool,
 * } $args
 */

declare(strict_types=1);

defined( 'ABSPATH' ) || exit;

// A product with variations has a form that folds, since most shoppers choose one that is in stock.
[ $box, $heading ] = $args['pickers'] ? [ 'details', 'summary' ] : [ 'div', 'p' ];

$policy = get_privacy_policy_url();
?>
<<?php echo tag_escape( $box ); ?> class="vitrin-alert" data-product="<?php echo (int) $args['product_id']; ?>" <?php echo $args['pickers'] && $args['is_open'] ? 'open' : ''; ?>>
	<<?php echo tag_escape( $heading ); ?> class="vitrin-alert__heading"><?php echo esc_html( $args['heading'] ); ?></<?php echo tag_escape( $heading ); ?>>
	<form method="post" action="<?php echo esc_url( $args['target'] ); ?>">
		<input type="hidden" name="product_id" value="<?php echo (int) $args['product_id']; ?>">
		<input type="hidden" name="signature" value="<?php echo esc_attr( $args['signature'] ); ?>">
		<?php if ( $args['pickers'] ) : ?>
			<div class="vitrin-alert__row">
				<?php foreach ( $args['pickers'] as $picker ) : ?>
					<label>
						<span><?php echo esc_html( $picker['label'] ); ?></span>
						<select class="vitrin-input" name="choice[<?php echo esc_attr( $picker['field'] ); ?>]" data-field="<?php echo esc_attr( $picker['field'] ); ?>" <?php echo $args['needs_choice'] ? 'required' : ''; ?>>
							<option value=""><?php echo esc_html( $args['needs_choice'] ? __( 'Choose an option', 'vitrin' ) : _x( 'Any', 'size or colour', 'vitrin' ) ); ?></option>
							<?php foreach ( $picker['options'] as $value => $label ) : ?>
								<option<?php Vitrin\Markup\Html::attributes( compact( 'value' ) + [ 'selected' => (string) $value === $picker['chosen'] ] ); ?>><?php echo esc_html( $label ); ?></option>
							<?php endforeach; ?>
						</select>
					</label>
				<?php endforeach; ?>
			</div>
		<?php endif; ?>
		<div class="vitrin-alert__row">
			<label>
				<span><?php esc_html_e( 'E-mail address', 'vitrin' ); ?></span>
				<input class="vitrin-input" type="email" name="email" value="<?php echo esc_attr( $args['email'] ); ?>" autocomplete="email" dir="ltr" required>
			</label>
			<button class="vitrin-button wp-element-button" data-vitrin-action="stock-alert:submit"><?php echo esc_html( $args['button'] ); ?></button>
		</div>
		<div class="vitrin-alert__status" role="status" <?php echo '' === $args['error'] ? '' : 'data-failed'; ?>><?php echo esc_html( $args['error'] ); ?></div>
		<p class="vitrin-alert__note">
			<?php esc_html_e( 'We use your address for this alert and nothing else.', 'vitrin' ); ?>
			<?php if ( $policy ) : ?>
				<a href="<?php echo esc_url( $policy ); ?>"><?php esc_html_e( 'Privacy policy', 'vitrin' ); ?></a>
			<?php endif; ?>
		</p>
	</form>
</<?php echo tag_escape( $box ); ?>>
