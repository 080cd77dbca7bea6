<?php
/**
 * The filters' form. A theme overrides it by copying it to `vitrin/filters.php`.
 * What has `data-vitrin-live` is renewed when the filters change.
 *
 * @version 2
 *
 * @var array{panel: Vitrin\Archive\FilterPanel, settings: Vitrin\Blocks\BlockAttributes} $args
 */

declare(strict_types=1);

use Vitrin\Filters\RangeGroup;
use Vitrin\Languages\Languages;
use Vitrin\Markup\Html;
use Vitrin\Markup\View;

defined( 'ABSPATH' ) || exit;

[ 'panel' => $panel, 'settings' => $settings ] = $args;

$listing = $panel->listing;
$is_bar  = 'bar' === $settings->text( 'layout' );
?>
<form class="vitrin-filters__form<?php echo $settings->flag( 'showCounts', true ) ? '' : ' vitrin-filters__form--no-counts'; ?>" action="<?php echo esc_url( $listing->address->path ); ?>" aria-label="<?php esc_attr_e( 'Filters', 'vitrin' ); ?>" autocomplete="off" data-vitrin-browse>
	<?php foreach ( $panel->groups as $name => $group ) : ?>
		<?php
		$details = [
			// Those that share a name open one at a time.
			'name' => $is_bar ? 'vitrin-filters' : false,
			'open' => $group->needs_attention()
				|| ( ! $is_bar && ( $group->active || $settings->flag( 'expanded', true ) ) ),
		];
		?>
		<details class="vitrin-filters__group"<?php Html::attributes( $details ); ?>>
			<summary>
				<?php echo esc_html( $group->label ); ?>
				<?php if ( $is_bar ) : ?>
					<span class="vitrin-filters__active" data-vitrin-live="<?php echo esc_attr( "$name active" ); ?>">
						<?php if ( $group->active ) : ?>
							<span class="vitrin-filter-button__count" aria-hidden="true"><?php echo (int) $group->active; ?></span>
							<?php /* translators: %d: a number of filters. */ ?>
							<span class="vitrin-hidden"><?php echo esc_html( sprintf( _n( '(%d active)', '(%d active)', $group->active, 'vitrin' ), $group->active ) ); ?></span>
						<?php endif; ?>
					</span>
				<?php endif; ?>
			</summary>
			<div role="group" aria-label="<?php echo esc_attr( Languages::text( $group->label ) ); ?>">
				<?php ( new View( $group instanceof RangeGroup ? 'filter-price' : 'filter-list' ) )->render( compact( 'group' ) + $args ); ?>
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
