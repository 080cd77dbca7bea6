<?php
/**
 * The button that shows the filters. A theme overrides it by copying it to `vitrin/filter-button.php`.
 *
 * @version 1
 *
 * @var array{listing: Vitrin\Archive\Listing} $args
 */

declare(strict_types=1);

defined( 'ABSPATH' ) || exit;

$active = $args['listing']->choices->count();
?>
<a class="vitrin-filter-button" href="#vitrin-filters" data-vitrin-action="browse:toggle">
	<?php Vitrin\Markup\Icon::render( 'sliders' ); ?>
	<?php echo esc_html_x( 'Filter', 'verb, on a button', 'vitrin' ); ?>
	<span data-vitrin-live="active">
		<?php if ( $active ) : ?>
			<span class="vitrin-filter-button__count" aria-hidden="true"><?php echo (int) $active; ?></span>
			<?php /* translators: %d: a number of filters. */ ?>
			<span class="vitrin-hidden"><?php echo esc_html( sprintf( _n( '(%d active)', '(%d active)', $active, 'vitrin' ), $active ) ); ?></span>
		<?php endif; ?>
	</span>
</a>
