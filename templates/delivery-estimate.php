<?php
/**
 * The delivery estimate. A theme overrides it by copying it to `vitrin/delivery-estimate.php`.
 *
 * A cache may keep this for days, so no date is printed as text: the script shows dates once it knows that they hold.
 * Each line has both wordings in attributes, from which the style reserves room for the longer one.
 *
 * @version 1
 *
 * @var array{
 *     wrapper: string,
 *     estimate: array{days: list<string>|null, dates: list<string>|null},
 *     has_cutoff: bool,
 *     props: array<string, mixed>|null,
 * } $args
 */

declare(strict_types=1);

use Vitrin\Markup\Html;
use Vitrin\Markup\Icon;

defined( 'ABSPATH' ) || exit;

[ 'days' => $days, 'dates' => $dates ] = $args['estimate'];
?>
<div <?php echo wp_kses_data( $args['wrapper'] ); ?>>
	<div class="vitrin-delivery<?php echo $days ? '' : ' vitrin-delivery--none'; ?>"
		<?php if ( $args['props'] ) : ?>
			data-vitrin="product" data-vitrin-when="visible" <?php Html::props( $args['props'] ); ?>
		<?php endif; ?>
	>
		<?php Icon::render( 'truck' ); ?>
		<?php foreach ( $args['has_cutoff'] ? [ 'line', 'note' ] : [ 'line' ] as $at => $part ) : ?>
			<div class="vitrin-delivery__<?php echo esc_attr( $part ); ?>" data-days="<?php echo esc_attr( $days[ $at ] ?? '' ); ?>" data-dates="<?php echo esc_attr( $args['props'] ? $dates[ $at ] ?? '' : '' ); ?>"><span><?php echo esc_html( $days[ $at ] ?? '' ); ?></span></div>
		<?php endforeach; ?>
	</div>
</div>
