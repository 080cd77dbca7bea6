<?php
/**
 * A filter's options, with a search field if they are many. A theme overrides it by copying it to
 * `vitrin/filter-list.php`. What is inside `data-vitrin-options` is replaced when other options are to be shown.
 *
 * @version 1
 *
 * @var array{group: Vitrin\Filters\OptionGroup} $args
 */

declare(strict_types=1);

use Vitrin\Filters\OptionWindow;
use Vitrin\Languages\Languages;
use Vitrin\Markup\Html;
use Vitrin\Markup\Icon;
use Vitrin\Markup\View;

defined( 'ABSPATH' ) || exit;

$group  = $args['group'];
$window = $group->window;
$input  = [
	'name'        => $window?->field( 'search' ) ?? false,
	'value'       => $window->search ?? '',
	'maxlength'   => OptionWindow::LONGEST_SEARCH,
	'placeholder' => __( 'Search', 'vitrin' ),
	/* translators: %s: a filter, such as Brand. */
	'aria-label'  => sprintf( __( 'Search in %s', 'vitrin' ), Languages::text( $group->label ) ),
];
?>
<?php if ( $group->is_long() ) : ?>
	<div class="vitrin-option-search<?php echo $window ? '' : ' vitrin-option-search--in-browser'; ?>">
		<input class="vitrin-input" type="search"<?php Html::attributes( $input ); ?>>
		<?php // As the form's first submit button, it also keeps Enter from pressing one of those below. ?>
		<button formaction="#vitrin-filters" tabindex="-1" aria-label="<?php esc_attr_e( 'Search', 'vitrin' ); ?>"><?php Icon::render( 'search' ); ?></button>
	</div>
<?php endif; ?>

<div class="vitrin-option-list<?php echo $group->is_long() ? ' vitrin-option-list--long' : ''; ?>" data-vitrin-options="<?php echo esc_attr( $group->facet->param ); ?>">
	<?php foreach ( $window?->lengths() ?? [] as $name => $value ) : ?>
		<input type="hidden"<?php Html::attributes( compact( 'name', 'value' ) ); ?>>
	<?php endforeach; ?>
	<?php
	( new View( 'filter-options' ) )->render(
		[
			'facet'   => $group->facet,
			'options' => $group->options,
			'more'    => $group->more,
		]
	);
	?>
	<?php if ( $group->is_long() ) : ?>
		<p class="vitrin-option-list__none"<?php Html::attributes( [ 'hidden' => (bool) $group->options ] ); ?>><?php esc_html_e( 'Nothing found.', 'vitrin' ); ?></p>
	<?php endif; ?>
</div>
