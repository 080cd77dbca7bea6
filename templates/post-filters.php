<?php
/**
 * The category buttons of a post list. A theme overrides it by copying it to `vitrin/post-filters.php`.
 *
 * @version 1
 *
 * @var array{
 *     categories: list<WP_Term>,
 *     chosen: WP_Term|false,
 *     first: Vitrin\Http\Address,
 *     param: string,
 *     key: string,
 * } $args
 */

declare(strict_types=1);

defined( 'ABSPATH' ) || exit;
?>
<div class="vitrin-post-filters no-prefetch" role="group" aria-label="<?php esc_attr_e( 'Categories', 'vitrin' ); ?>" data-list="<?php echo esc_attr( $args['key'] ); ?>">
	<?php foreach ( [ false, ...$args['categories'] ] as $category ) : ?>
		<?php $address = $category ? $args['first']->with( [ $args['param'] => urldecode( $category->slug ) ] ) : $args['first']->without( $args['param'] ); ?>
		<a rel="nofollow" href="<?php echo esc_url( $address->url() . "#vitrin-list-{$args['key']}" ); ?>" aria-current="<?php echo $category === $args['chosen'] ? 'true' : 'false'; ?>" data-vitrin-action="pager:narrow"><?php echo esc_html( $category ? $category->name : _x( 'All', 'categories', 'vitrin' ) ); ?></a>
	<?php endforeach; ?>
</div>
