<?php
/**
 * A filter on the price or another number. A theme overrides it by copying it to `vitrin/filter-price.php`.
 *
 * @version 2
 *
 * @var array{group: Vitrin\Filters\RangeGroup, panel: Vitrin\Archive\FilterPanel} $args
 */

declare(strict_types=1);

use Vitrin\Filters\TypedNumber;
use Vitrin\Languages\Languages;
use Vitrin\Markup\Html;

defined( 'ABSPATH' ) || exit;

$group          = $args['group'];
$range          = $group->range;
[ $low, $high ] = $group->ends;

$labels = $range->is_price() ? [ __( 'Lowest price', 'vitrin' ), __( 'Highest price', 'vitrin' ) ] : [
	/* translators: %s: a filter on a number, such as Width. */
	sprintf( __( '%s from', 'vitrin' ), Languages::text( $group->label ) ),
	/* translators: %s: a filter on a number, such as Width. */
	sprintf( __( '%s up to', 'vitrin' ), Languages::text( $group->label ) ),
];
$values = [ $group->limits[0] ?? $low, $group->limits[1] ?? $high ];
?>
<div class="vitrin-price-filter">
	<?php if ( $high > $low ) : ?>
		<div class="vitrin-range" style="<?php echo esc_attr( "--vitrin-from:{$group->share( $values[0] )};--vitrin-to:{$group->share( $values[1] )}" ); ?>">
			<?php foreach ( $range->params() as $side => $name ) : ?>
				<?php
				$slider = [
					'min'              => $low,
					'max'              => $high,
					'step'             => $group->step,
					'value'            => $values[ $side ],
					'aria-label'       => $labels[ $side ],
					'data-field'       => $name,
					'data-vitrin-live' => "$name slider",
				];
				?>
				<input type="range"<?php Html::attributes( $slider ); ?>>
			<?php endforeach; ?>
		</div>
	<?php endif; ?>

	<div class="vitrin-price-filter__fields">
		<?php foreach ( $range->params() as $side => $name ) : ?>
			<?php
			$input = [
				// A phone's keypad for decimals has no minus sign.
				'inputmode'        => $low < 0 ? 'text' : 'decimal',
				'name'             => $name,
				'value'            => TypedNumber::format( $group->limits[ $side ] ),
				'placeholder'      => TypedNumber::format( $group->ends[ $side ] ),
				'data-vitrin-live' => $name,
			];
			?>
			<label>
				<span class="vitrin-hidden"><?php echo esc_html( $labels[ $side ] ); ?></span>
				<input class="vitrin-input"<?php Html::attributes( $input ); ?>>
				<span class="vitrin-price-filter__currency"><?php echo esc_html( $range->unit() ); ?></span>
			</label>
		<?php endforeach; ?>
	</div>

	<div role="alert" data-vitrin-live="<?php echo esc_attr( "$range->name-hint" ); ?>">
		<?php if ( $group->is_misread ) : ?>
			<p class="vitrin-price-filter__hint">
				<?php echo esc_html( $range->is_price() ? __( 'That price is not an amount, so it was left out.', 'vitrin' ) : __( 'That is not a number, so it was left out.', 'vitrin' ) ); ?>
			</p>
		<?php endif; ?>
	</div>
</div>
