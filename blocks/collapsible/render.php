<?php
declare(strict_types=1);

defined( 'ABSPATH' ) || exit;

/**
 * @var WP_Block $block
 * @var string   $content
 */
$settings = new Vitrin\Blocks\BlockAttributes( $block->attributes );
$heading  = '' === $settings->text( 'title' )
	? ''
	: sprintf(
		'<h%1$d class="vitrin-collapsible__title">%2$s</h%1$d>',
		$settings->number( 'level', 2, 2, 6 ),
		esc_html( $settings->text( 'title' ) )
	);

// Not every browser lets CSS open a `details`. So the content sits beside it, and the style shows the plain heading on
// wide screens and the `summary` on phones.
// phpcs:disable WordPress.Security.EscapeOutput -- Escaped above, and rendered blocks.
?>
<div <?php echo wp_kses_data( get_block_wrapper_attributes( [ 'class' => 'vitrin-collapsible' ] ) ); ?>>
	<?php echo '' === $heading ? '' : "$heading<details><summary>$heading</summary></details>"; ?>
	<div class="vitrin-collapsible__content"<?php Vitrin\Markup\Html::attributes( [ 'style' => $settings->gap() ? "gap:{$settings->gap()}" : false ] ); ?>><?php echo $content; ?></div>
</div>
