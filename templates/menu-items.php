<?php
/**
 * One level of a menu. A theme overrides it by copying it to `vitrin/menu-items.php`.
 *
 * @version 1
 *
 * @var array{items: list<Vitrin\Menu\MenuItem>, panels: Vitrin\Menu\MegaPanels|null} $args Only the top level has
 *         panels.
 */

declare(strict_types=1);

use Vitrin\Languages\Languages;
use Vitrin\Markup\Html;
use Vitrin\Markup\View;

defined( 'ABSPATH' ) || exit;

echo '<ul role="list">';
foreach ( $args['items'] as $item ) {
	$panel = $args['panels']?->html_for( $item ) ?? '';
	echo '<li class="vitrin-menu__item">';

	if ( '' !== $item->url ) {
		printf( '<a href="%s"', esc_url( $item->url ) );
		Html::attributes(
			[
				'aria-current' => $item->is_current() ? 'page' : false,
				'target'       => $item->opens_tab ? '_blank' : false,
				'rel'          => '' === $item->rel ? false : $item->rel,
			]
		);
		printf( '>%s</a>', esc_html( $item->label ) );
	} elseif ( ! $item->children && '' === $panel ) {
		printf( '<span>%s</span>', esc_html( $item->label ) );
	}

	if ( $item->children || '' !== $panel ) {
		$is_wide = $args['panels'] && ( '' !== $panel || $item->has_grandchildren() );

		echo '<button type="button" class="vitrin-menu__toggle" aria-expanded="false" data-vitrin-action="menu:toggle"';
		Html::attributes(
			[
				'aria-label' => '' === $item->url
					? false
					/* translators: %s: an item of a menu. */
					: sprintf( __( '%s submenu', 'vitrin' ), Languages::text( $item->label ) ),
			]
		);
		printf(
			'>%s</button><div class="vitrin-menu__sub%s">',
			esc_html( '' === $item->url ? $item->label : '' ),
			esc_attr( $is_wide ? ' vitrin-menu__sub--wide' : '' )
		);
		if ( $item->children ) {
			( new View( 'menu-items' ) )->render(
				[
					'items'  => $item->children,
					'panels' => null,
				]
			);
		}
		echo $panel . '</div>'; // phpcs:ignore WordPress.Security.EscapeOutput -- Rendered blocks.
	}
	echo '</li>';
}
echo '</ul>';
