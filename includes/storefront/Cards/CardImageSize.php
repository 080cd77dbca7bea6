<?php
declare(strict_types=1);

namespace Vitrin\Cards;

/**
 * WordPress and WooCommerce have no uncropped size between 300 px at the longest and 600 px wide, and a card on a phone
 * needs about 400.
 *
 * @internal
 */
final class CardImageSize {
	public function register(): void {
		add_action( 'init', static fn() => add_image_size( 'vitrin-card', 400 ) );
	}
}
