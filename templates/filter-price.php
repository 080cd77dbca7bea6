<?php
/**
 * The price filter. A theme overrides it by copying it to `vitrin/filter-price.php`.
 *
 * @version 1
 *
 * @var array{panel: Vitrin\Archive\FilterPanel} $args
 */

declare(strict_types=1);

use Vitrin\Filters\Amount;
use Vitrin\Markup\Html;
use Vitrin\Markup\PlainText;

defined( 'ABSPATH' ) || exit;

$choices        = $args['panel']->listing->choices;
[ $low, $high ] = $args['panel']->span;

$symbol = PlainText::title( get_woocommerce_currency_symbol() );
$ends   = [
	'min_price' => [ __( 'Lowest price', 'vitrin' ), $choices->min_price, $low ],
	'max_price' => [ __( 'Highest price', 'vitrin' ), $choices->max_price, $high ],
];
$share  = static fn( float $amount ): float => round( max( 0, min( 1, ( $amount - $low ) / max( 1, $high - $low ) ) ), 4 );
?>
<div class="vitrin-price-filter">
	<?php if ( $high > $low ) : ?>
		<div class="vitrin-range" style="<?php echo esc_attr( "--vitrin-from:{$share( $choices->min_price ?? $low )};--vitrin-to:{$share( $choices->max_price ?? $high )}" ); ?>">
			<?php foreach ( $ends as $name => [ $label, $amount, $end ] ) : ?>
				<input type="range" min="<?php echo (int) $low; ?>" max="<?php echo (int) $high; ?>" value="<?php echo (int) ( $amount ?? $end ); ?>" aria-label="<?php echo esc_attr( $label ); ?>" data-field="<?php echo esc_attr( $name ); ?>" data-vitrin-live="<?php echo esc_attr( "$name slider" ); ?>">
			<?php endforeach; ?>
		</div>
	<?php endif; ?>

	<div class="vitrin-price-filter__fields">
		<?php foreach ( $ends as $name => [ $label, $amount, $end ] ) : ?>
			<?php
			$input = [
				'name'             => $name,
				'value'            => Amount::format( $amount ),
				'placeholder'      => $end,
				'data-vitrin-live' => $name,
			];
			?>
			<label>
				<span class="vitrin-hidden"><?php echo esc_html( $label ); ?></span>
				<input class="vitrin-input" inputmode="decimal"<?php Html::attributes( $input ); ?>>
				<span class="vitrin-price-filter__currency"><?php echo esc_html( $symbol ); ?></span>
			</label>
		<?php endforeach; ?>
	</div>

	<div role="alert" data-vitrin-live="price-hint">
		<?php if ( $choices->has_bad_price ) : ?>
			<p class="vitrin-price-filter__hint"><?php esc_html_e( 'That price is not an amount, so it was left out.', 'vitrin' ); ?></p>
		<?php endif; ?>
	</div>
</div>
