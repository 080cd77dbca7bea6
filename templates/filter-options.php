<?php
/**
 * A filter's checkboxes. A theme overrides it by copying it to `vitrin/filter-options.php`.
 *
 * @version 1
 *
 * @var array{facet: Vitrin\Filters\Facet, options: list<Vitrin\Filters\Option>} $args
 */

declare(strict_types=1);

use Vitrin\Markup\Html;
use Vitrin\Markup\View;

defined( 'ABSPATH' ) || exit;

$facet = $args['facet'];
?>
<ul class="vitrin-options vitrin-options--<?php echo esc_attr( $facet->look ); ?>" role="list">
	<?php foreach ( $args['options'] as $option ) : ?>
		<?php
		$input = [
			'name'             => "{$facet->param}[]",
			'value'            => $option->value,
			'checked'          => $option->is_ticked,
			'disabled'         => ! $option->is_ticked && ! $option->count,
			'data-match'       => $facet->match_param() ? $facet->match_param() : false,
			'data-vitrin-live' => "$facet->param=$option->value",
		];
		?>
		<li>
			<label class="vitrin-option">
				<input type="checkbox"<?php Html::attributes( $input ); ?>>
				<?php if ( $option->swatch ) : ?>
					<span class="vitrin-option__swatch" style="<?php echo esc_attr( $option->swatch ); ?>"></span>
				<?php endif; ?>
				<?php if ( 'stars' === $facet->look ) : ?>
					<span class="vitrin-stars" style="--vitrin-rating:<?php echo (int) $option->value; ?>"></span>
				<?php endif; ?>
				<span class="<?php echo 'stars' === $facet->look ? 'vitrin-hidden' : 'vitrin-option__name'; ?>"><?php echo esc_html( $option->label ); ?></span>
				<span class="vitrin-option__count" data-vitrin-live="<?php echo esc_attr( "$facet->param=$option->value count" ); ?>"><?php echo $option->count && ! $option->is_ticked ? esc_html( number_format_i18n( $option->count ) ) : ''; ?></span>
			</label>
			<?php
			if ( $option->children ) {
				( new View( 'filter-options' ) )->render( [ 'options' => $option->children ] + $args );
			}
			?>
		</li>
	<?php endforeach; ?>
</ul>
