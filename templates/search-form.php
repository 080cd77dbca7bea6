<?php
/**
 * The product search's form. A theme overrides it by copying it to `vitrin/search-form.php`.
 *
 * @version 1
 *
 * @var array{settings: Vitrin\Blocks\BlockAttributes} $args
 */

declare(strict_types=1);

use Vitrin\Http\Address;
use Vitrin\Languages\Languages;
use Vitrin\Markup\Html;
use Vitrin\Markup\Icon;
use Vitrin\Search\Query;

defined( 'ABSPATH' ) || exit;

$settings   = $args['settings'];
$label      = __( 'Search products', 'vitrin' );
$categories = $settings->flag( 'showCategories' ) ? get_terms(
	[
		'taxonomy' => 'product_cat',
		'parent'   => 0,
		'exclude'  => [ Languages::term( (int) get_option( 'default_product_cat' ) ) ],
	]
) : [];
$field      = [
	'value'       => get_search_query( false ),
	'placeholder' => '' === $settings->text( 'placeholder' ) ? $label : $settings->text( 'placeholder' ),
	'aria-label'  => $label,
	'maxlength'   => Query::LIMIT,
];
?>
<form class="vitrin-search__form" role="search" aria-label="<?php echo esc_attr( $label ); ?>" action="<?php echo esc_url( Languages::home_url() ); ?>">
	<?php Address::of( Languages::home_url() )->print_fields(); ?>
	<div class="vitrin-search__field">
		<input type="search" name="s" autocomplete="off" autocapitalize="none" spellcheck="false" enterkeyhint="search"<?php Html::attributes( $field ); ?>>
		<input type="hidden" name="post_type" value="product">
		<?php if ( $categories && is_array( $categories ) ) : ?>
			<select name="product_cat" aria-label="<?php esc_attr_e( 'Category', 'vitrin' ); ?>">
				<option value=""><?php esc_html_e( 'All categories', 'vitrin' ); ?></option>
				<?php foreach ( $categories as $category ) : ?>
					<option value="<?php echo esc_attr( urldecode( $category->slug ) ); ?>"<?php selected( is_search() && is_product_category( $category->slug ) ); ?>><?php echo esc_html( $category->name ); ?></option>
				<?php endforeach; ?>
			</select>
		<?php endif; ?>
		<button class="vitrin-icon-button" aria-label="<?php esc_attr_e( 'Search', 'vitrin' ); ?>"><?php Icon::render( 'search' ); ?></button>
	</div>
</form>
