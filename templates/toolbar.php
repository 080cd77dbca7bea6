<?php
/**
 * The shop toolbar. A theme overrides it by copying it to `vitrin/toolbar.php`.
 * What has `data-vitrin-live` is renewed when the filters change.
 *
 * @version 1
 *
 * @var array{listing: Vitrin\Archive\Listing, settings: Vitrin\Blocks\BlockAttributes} $args
 */

declare(strict_types=1);

use Vitrin\Archive\DisplayType;
use Vitrin\Archive\Sorting;
use Vitrin\Markup\Html;
use Vitrin\Markup\Icon;
use Vitrin\Markup\View;

defined( 'ABSPATH' ) || exit;

[ 'listing' => $listing, 'settings' => $settings ] = $args;

$categories = DisplayType::Subcategories === DisplayType::of( $listing ) ? count( DisplayType::subcategories() ) : 0;
$displays   = [
	'grid'  => __( 'Grid', 'vitrin' ),
	'small' => __( 'Small grid', 'vitrin' ),
	'list'  => __( 'List', 'vitrin' ),
];
?>
<div class="vitrin-toolbar" data-vitrin="browse"<?php Html::attributes( [ 'data-address' => $listing->address->url() ] ); ?>>
	<div class="vitrin-toolbar__row">
		<?php
		if ( $settings->flag( 'showFilterButton', true ) ) {
			( new View( 'filter-button' ) )->render( $args );
		}
		?>

		<p class="vitrin-toolbar__count<?php echo $settings->flag( 'showCount', true ) ? '' : ' vitrin-hidden'; ?>" tabindex="-1" data-vitrin-live="count">
			<?php if ( $categories ) : ?>
				<?php /* translators: %s: a number of categories. */ ?>
				<span class="vitrin-toolbar__categories"><?php echo esc_html( sprintf( _n( '%s category', '%s categories', $categories, 'vitrin' ), number_format_i18n( $categories ) ) ); ?></span>
			<?php else : ?>
				<?php /* translators: %s: a number of products. */ ?>
				<?php echo esc_html( sprintf( _n( '%s product', '%s products', $listing->total(), 'vitrin' ), number_format_i18n( $listing->total() ) ) ); ?>
			<?php endif; ?>
		</p>

		<?php if ( $settings->flag( 'showSorting', true ) ) : ?>
			<form class="vitrin-toolbar__sorting" action="<?php echo esc_url( $listing->address->path ); ?>" autocomplete="off" data-vitrin-browse>
				<select name="orderby" aria-label="<?php esc_attr_e( 'Sort by', 'vitrin' ); ?>" data-vitrin-live="orderby">
					<?php foreach ( Sorting::options() as $value => $label ) : ?>
						<option value="<?php echo esc_attr( $value ); ?>"<?php selected( $value, Sorting::current() ); ?>><?php echo esc_html( $label ); ?></option>
					<?php endforeach; ?>
				</select>
				<?php $listing->address->without( 'orderby' )->print_fields(); ?>
				<button class="vitrin-text-button"><?php echo esc_html_x( 'Sort', 'a label beside the orders of a list', 'vitrin' ); ?></button>
			</form>
		<?php endif; ?>

		<?php if ( $settings->flag( 'showDisplay', true ) ) : ?>
			<div class="vitrin-toolbar__displays" role="group" aria-label="<?php esc_attr_e( 'Show as', 'vitrin' ); ?>">
				<?php foreach ( $displays as $value => $label ) : ?>
					<button type="button" class="vitrin-icon-button" value="<?php echo esc_attr( $value ); ?>" title="<?php echo esc_attr( $label ); ?>" aria-label="<?php echo esc_attr( $label ); ?>" aria-pressed="<?php echo 'grid' === $value ? 'true' : 'false'; ?>" data-vitrin-action="browse:display"><?php Icon::render( $value ); ?></button>
				<?php endforeach; ?>
			</div>
		<?php endif; ?>
	</div>

	<?php if ( $settings->flag( 'showChips', true ) ) : ?>
		<div class="vitrin-toolbar__chips" data-vitrin-live="chips"><?php ( new View( 'chips' ) )->render( $args ); ?></div>
	<?php endif; ?>
</div>
