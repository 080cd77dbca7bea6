<?php
/**
 * A product's tabs, or its accordion. A theme overrides it by copying it to `vitrin/tabs.php`.
 *
 * @version 1
 *
 * @var array{tabs: array<string, array{title?: string, callback?: callable}>, layout: string, open_first: bool} $args
 */

declare(strict_types=1);

defined( 'ABSPATH' ) || exit;

$sections = $args['tabs'];
$first    = array_key_first( $sections );
$title_of = static fn( string $key ): string => wp_strip_all_tags(
	(string) apply_filters( "woocommerce_product_{$key}_tab_title", $sections[ $key ]['title'] ?? '', $key )
);
$fill     = static function ( string $key ) use ( $sections ): void {
	if ( is_callable( $sections[ $key ]['callback'] ?? null ) ) {
		$sections[ $key ]['callback']( $key, $sections[ $key ] );
	}
};
$keys     = array_map( 'strval', array_keys( $sections ) );
?>
<div class="vitrin-tabs vitrin-tabs--<?php echo esc_attr( $args['layout'] ); ?>" data-vitrin="tabs">
	<?php if ( 'accordion' === $args['layout'] ) : ?>
		<?php foreach ( $keys as $key ) : ?>
			<details class="vitrin-tabs__section <?php echo esc_attr( $key ); ?>_tab" id="tab-<?php echo esc_attr( $key ); ?>" name="vitrin-tabs" <?php echo $args['open_first'] && (string) $first === $key ? 'open' : ''; ?>>
				<summary id="tab-title-<?php echo esc_attr( $key ); ?>"><h2><?php echo esc_html( $title_of( $key ) ); ?></h2></summary>
				<div class="vitrin-tabs__content"><?php $fill( $key ); ?></div>
			</details>
		<?php endforeach; ?>
	<?php else : ?>
		<?php // Without JavaScript every panel shows, and these are links to them. ?>
		<div class="vitrin-tabs__list">
			<?php foreach ( $keys as $key ) : ?>
				<a class="vitrin-tabs__tab <?php echo esc_attr( $key ); ?>_tab<?php echo (string) $first === $key ? ' is-open' : ''; ?>" id="tab-title-<?php echo esc_attr( $key ); ?>" href="#tab-<?php echo esc_attr( $key ); ?>" data-vitrin-action="tabs:select"><?php echo esc_html( $title_of( $key ) ); ?></a>
			<?php endforeach; ?>
		</div>
		<?php foreach ( $keys as $key ) : ?>
			<div class="vitrin-tabs__panel vitrin-tabs__content<?php echo (string) $first === $key ? ' is-open' : ''; ?>" id="tab-<?php echo esc_attr( $key ); ?>"><?php $fill( $key ); ?></div>
		<?php endforeach; ?>
	<?php endif; ?>
	<?php do_action( 'woocommerce_product_after_tabs' ); ?>
</div>
