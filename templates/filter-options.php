<?php
/**
 * A filter's checkboxes. A theme overrides it by copying it to `vitrin/filter-options.php`.
 *
 * @version 2
 *
 * @var array{
 *     facet: Vitrin\Filters\Facet,
 *     options: list<Vitrin\Filters\FilterOption>,
 *     more: Vitrin\Filters\WindowButton|null,
 * } $args
 */

declare(strict_types=1);

use Vitrin\Filters\WindowButton;
use Vitrin\Languages\Languages;
use Vitrin\Markup\Html;
use Vitrin\Markup\View;

defined( 'ABSPATH' ) || exit;

$facet = $args['facet'];

// Without JavaScript such a button submits the form, which keeps the ticks and leads back to the filters.
$asking = static fn( WindowButton $button ): array => [
	'name'               => $button->field,
	'value'              => $button->length,
	'formaction'         => '#vitrin-filters',
	'data-vitrin-action' => 'browse:unfold',
];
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
				<span class="<?php echo 'stars' === $facet->look ? 'vitrin-hidden' : 'vitrin-option__name'; ?>"><?php echo esc_html( $option->label ), $option->context ? ' <small>' . esc_html( $option->context ) . '</small>' : ''; ?></span>
				<span class="vitrin-option__count" data-vitrin-live="<?php echo esc_attr( "$facet->param=$option->value count" ); ?>"><?php echo $option->count && ! $option->is_ticked ? esc_html( number_format_i18n( $option->count ) ) : ''; ?></span>
			</label>
			<?php if ( $option->toggle ) : ?>
				<?php /* translators: %s: a category or brand. */ ?>
				<button class="vitrin-options__toggle" aria-expanded="<?php echo $option->toggle->length ? 'false' : 'true'; ?>" aria-label="<?php echo esc_attr( sprintf( __( 'Options under %s', 'vitrin' ), Languages::text( $option->label ) ) ); ?>"<?php Html::attributes( $asking( $option->toggle ) ); ?>></button>
			<?php endif; ?>
			<?php
			if ( $option->children ) {
				( new View( 'filter-options' ) )->render(
					[
						'options' => $option->children,
						'more'    => $option->more,
					] + $args
				);
			}
			?>
		</li>
	<?php endforeach; ?>
</ul>
<?php if ( $args['more'] ) : ?>
	<button class="vitrin-text-button vitrin-options__more"<?php Html::attributes( $asking( $args['more'] ) ); ?>><?php esc_html_e( 'Show more', 'vitrin' ); ?></button>
<?php endif; ?>
