<?php
/**
 * The page on which a shopper confirms or stops a stock alert. Its address holds a secret, so it calls neither
 * `wp_head()` nor `wp_footer()`, where trackers are. A theme overrides it by copying it to
 * `vitrin/stock-alert-page.php`.
 *
 * @version 1
 *
 * @var array{
 *     title: string,
 *     text: string,
 *     item: Vitrin\StockAlerts\AlertItem|null,
 *     buttons: array<string, string>,
 *     unsubscribe_url: string,
 *     form: string,
 * } $args
 */

declare(strict_types=1);

use Vitrin\Languages\Languages;

defined( 'ABSPATH' ) || exit;

$item = $args['item'];
?>
<!DOCTYPE html>
<html <?php language_attributes(); ?>>
<head>
	<meta charset="<?php bloginfo( 'charset' ); ?>">
	<meta name="viewport" content="width=device-width, initial-scale=1">
	<meta name="robots" content="noindex, nofollow">
	<title><?php echo esc_html( $args['title'] . ' – ' . get_bloginfo( 'name' ) ); ?></title>
	<?php wp_site_icon(); ?>
	<?php wp_print_font_faces(); ?>
	<?php wp_print_styles( [ 'vitrin-controls', 'vitrin-block-stock-alert', 'vitrin-stock-alert' ] ); ?>
	<style><?php echo wp_is_block_theme() ? wp_get_global_stylesheet( [ 'variables', 'styles' ] ) : ''; // phpcs:ignore WordPress.Security.EscapeOutput -- WordPress's own CSS. ?></style>
</head>
<body class="vitrin-alert-page">
	<header><a href="<?php echo esc_url( Languages::home_url() ); ?>"><?php echo esc_html( get_bloginfo( 'name' ) ); ?></a></header>
	<main>
		<h1><?php echo esc_html( $args['title'] ); ?></h1>
		<?php if ( '' !== $args['text'] ) : ?>
			<p><?php echo esc_html( $args['text'] ); ?></p>
		<?php endif; ?>
		<?php if ( $item ) : ?>
			<a class="vitrin-alert-page__item" href="<?php echo esc_url( $item->url() ); ?>">
				<?php if ( $item->image_url() ) : ?>
					<img src="<?php echo esc_url( $item->image_url() ); ?>" alt="">
				<?php endif; ?>
				<bdi><?php echo esc_html( $item->name() ); ?></bdi>
			</a>
		<?php endif; ?>
		<?php echo $args['form']; // phpcs:ignore WordPress.Security.EscapeOutput -- Escaped by its view. ?>
		<?php if ( $args['buttons'] ) : ?>
			<form class="vitrin-alert-page__buttons" method="post">
				<?php foreach ( $args['buttons'] as $value => $label ) : ?>
					<button class="vitrin-button <?php echo array_key_first( $args['buttons'] ) === $value ? 'wp-element-button' : 'vitrin-button--outline'; ?>" name="button" value="<?php echo esc_attr( $value ); ?>"><?php echo esc_html( $label ); ?></button>
				<?php endforeach; ?>
			</form>
		<?php else : ?>
			<a class="vitrin-button vitrin-button--outline" href="<?php echo esc_url( $item?->url() ?? Languages::home_url() ); ?>"><?php echo esc_html( $item ? __( 'Go to the product', 'vitrin' ) : __( 'Go to the shop', 'vitrin' ) ); ?></a>
		<?php endif; ?>
		<?php if ( $args['unsubscribe_url'] ) : ?>
			<p><a href="<?php echo esc_url( $args['unsubscribe_url'] ); ?>"><?php esc_html_e( 'Unsubscribe', 'vitrin' ); ?></a></p>
		<?php endif; ?>
	</main>
</body>
</html>
