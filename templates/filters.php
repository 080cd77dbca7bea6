<?php
/**
 * The filters' form. A theme overrides it by copying it to `vitrin/filters.php`.
 * What has `data-vitrin-live` is renewed when the filters change.
 *
 * @version 1
 *
 * @var array{panel: Vitrin\Archive\FilterPanel, settings: Vitrin\Blocks\BlockAttributes} $args
 */

declare(strict_types=1);

use Vitrin\Markup\View;

defined( 'ABSPATH' ) || exit;

[ 'panel' => $panel, 'settings' => $settings ] = $args;

$listing = $panel->listing;
?>
<form class="vitrin-filters__form<?php echo $settings->flag( 'showCounts', true ) ? '' : ' vitrin-filters__form--no-counts'; ?>" action="<?php echo esc_url( $listing->address->path ); ?>" aria-label="<?php esc_attr_e( 'Filters', 'vitrin' ); ?>" autocomplete="off" data-vitrin-browse>
	<?php foreach ( $panel->groups as $group ) : ?>
		<?php
		$label   = $group ? $group[0]->label : __( 'Price', 'vitrin' );
		$is_open = $settings->flag( 'expanded', true ) || ( $group ? isset( $listing->choices->facets[ $group[0]->name ] ) : $listing->choices->has_price() );
		?>
		<details class="vitrin-filters__group"<?php echo $is_open ? ' open' : ''; ?>>
			<summary><?php echo esc_html( $label ); ?></summary>
			<div role="group" aria-label="<?php echo esc_attr( $label ); ?>">
				<?php
				if ( $group ) {
					( new View( 'filter-options' ) )->render( array_combine( [ 'facet', 'options' ], $group ) );
				} else {
					( new View( 'filter-price' ) )->render( $args );
				}
				?>
			</div>
		</details>
	<?php endforeach; ?>

	<?php $panel->rest_of_address()->print_fields(); ?>
	<div class="vitrin-filters__footer">
		<span data-vitrin-live="clear">
			<?php if ( $listing->choices->count() ) : ?>
				<a class="vitrin-text-button" rel="nofollow" href="<?php echo esc_url( $listing->unfiltered()->url() ); ?>" data-vitrin-action="browse:follow"><?php esc_html_e( 'Clear all', 'vitrin' ); ?></a>
			<?php endif; ?>
		</span>
		<button class="vitrin-button wp-element-button vitrin-filters__apply"><?php esc_html_e( 'Apply filters', 'vitrin' ); ?></button>
		<button type="button" class="vitrin-button wp-element-button vitrin-filters__show" data-vitrin-action="browse:show" data-vitrin-live="show">
			<?php /* translators: %s: a number of products. */ ?>
			<?php echo esc_html( sprintf( _n( 'Show %s product', 'Show %s products', $listing->total(), 'vitrin' ), number_format_i18n( $listing->total() ) ) ); ?>
		</button>
	</div>
</form>
