<?php
/**
 * A footer whose columns fold on phones.
 */

declare(strict_types=1);

defined( 'ABSPATH' ) || exit;

$links = static fn( array $pages ): string => implode(
	'',
	array_map(
		static fn( string $label, string $url ): string => sprintf(
			'<!-- wp:paragraph --><p><a href="%s">%s</a></p><!-- /wp:paragraph -->',
			esc_url( $url ),
			esc_html( $label )
		),
		$pages,
		array_keys( $pages )
	)
);

$columns = [ __( 'Latest posts', 'vitrin' ) => '<!-- wp:latest-posts {"postsToShow":3} /-->' ];
if ( ( new Vitrin\Commerce\WooCommerceStatus() )->is_usable() ) {
	$account = 'publish' === get_post_status( wc_get_page_id( 'myaccount' ) )
		? wp_make_link_relative( wc_get_page_permalink( 'myaccount' ) )
		: '';
	$columns = array_filter(
		[
			// The shop's page may be missing, or be the front page until the home page takes its place.
			_x( 'Shop', 'a heading in the footer', 'vitrin' ) =>
				$links( [ Vitrin\Patterns\PatternSamples::shop_url() => __( 'See all products', 'vitrin' ) ] ),
			__( 'Customer service', 'vitrin' ) => $account
				? $links( [ $account => __( 'Your account', 'vitrin' ) ] )
				: '',
		]
	) + $columns;
} else {
	$columns[ __( 'Pages', 'vitrin' ) ] = '<!-- wp:page-list /-->';
}
?>
<!-- wp:group {"align":"full","style":{"color":{"background":"#8881"},"spacing":{"padding":{"top":"4rem","bottom":"4rem"}}},"layout":{"type":"constrained"}} -->
<div class="wp-block-group alignfull has-background" style="background-color:#8881;padding-top:4rem;padding-bottom:4rem"><!-- wp:columns {"align":"wide","style":{"spacing":{"blockGap":{"top":"0","left":"3rem"}}}} -->
<div class="wp-block-columns alignwide"><!-- wp:column {"width":"40%","style":{"spacing":{"padding":{"bottom":"2rem"}}}} -->
<div class="wp-block-column" style="padding-bottom:2rem;flex-basis:40%"><!-- wp:site-title {"level":0} /-->

<!-- wp:site-tagline {"fontSize":"small"} /-->

<!-- wp:vitrin/locale-switcher {"layout":"inline"} /--></div>
<!-- /wp:column -->
<?php foreach ( $columns as $heading => $content ) : ?>

<!-- wp:column -->
<div class="wp-block-column"><?php echo get_comment_delimited_block_content( 'vitrin/collapsible', [ 'title' => $heading ], $content ); // phpcs:ignore WordPress.Security.EscapeOutput -- Blocks, escaped above. ?></div>
<!-- /wp:column -->
<?php endforeach; ?>
</div>
<!-- /wp:columns --></div>
<!-- /wp:group -->

<!-- wp:vitrin/scroll-to-top /-->
