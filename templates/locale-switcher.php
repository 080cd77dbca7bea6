<?php
/**
 * The languages and currencies to choose from. A theme overrides it by copying it to `vitrin/locale-switcher.php`.
 *
 * @version 1
 *
 * @var array{
 *     groups: array<string, list<array{label: string, short: string, url: string, switch: string, lang: string,
 * is_current: bool}>>,
 *     layout: string,
 * } $args The groups are by their heading.
 */

declare(strict_types=1);

use Vitrin\Markup\Html;

defined( 'ABSPATH' ) || exit;

$is_dropdown = 'dropdown' === $args['layout'];
$current     = wp_list_filter( array_merge( ...array_values( $args['groups'] ) ), [ 'is_current' => true ] );
// The editor's preview may be in no language.
$current = $current ? $current : array_column( $args['groups'], 0 );
?>
<?php if ( $is_dropdown ) : ?>
<details class="vitrin-switcher-menu" data-vitrin="locale-switcher" data-vitrin-when="intent">
	<summary><span class="vitrin-hidden"><?php echo esc_html( implode( ', ', array_keys( $args['groups'] ) ) ); ?>: </span><span translate="no" data-no-translation><?php echo esc_html( implode( ' / ', array_column( $current, 'short' ) ) ); ?></span></summary>
<?php endif; ?>
	<div class="vitrin-switcher vitrin-switcher--<?php echo esc_attr( $args['layout'] ); ?>">
		<?php foreach ( $args['groups'] as $heading => $group ) : ?>
			<div class="vitrin-switcher__group">
				<span class="vitrin-switcher__heading" aria-hidden="true"><?php echo esc_html( $heading ); ?></span>
				<ul class="no-prefetch" role="list" aria-label="<?php echo esc_attr( $heading ); ?>">
					<?php foreach ( $group as $choice ) : ?>
						<?php
						$attributes = [
							'lang'               => '' === $choice['lang'] ? false : $choice['lang'],
							'hreflang'           => '' === $choice['lang'] ? false : $choice['lang'],
							'rel'                => '' === $choice['lang'] ? 'nofollow' : false,
							'aria-current'       => $choice['is_current'] ? 'true' : false,
							'data-vitrin-switch' => $choice['switch'],
						];
						?>
						<li><a href="<?php echo esc_url( $choice['url'] ); ?>"<?php Html::attributes( $attributes ); ?>><bdi translate="no" data-no-translation><?php echo esc_html( $choice['label'] ); ?></bdi></a></li>
					<?php endforeach; ?>
				</ul>
			</div>
		<?php endforeach; ?>
	</div>
<?php if ( $is_dropdown ) : ?>
</details>
<?php endif; ?>
