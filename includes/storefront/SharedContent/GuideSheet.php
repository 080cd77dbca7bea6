<?php
declare(strict_types=1);

namespace Vitrin\SharedContent;

use Vitrin\Markup\DeferredMedia;

/**
 * A size guide in the page, hidden. The script moves it into the overlay. It also shows when the address points at it,
 * which is how it opens without JavaScript, and what brings the script after a link from another page.
 *
 * @internal
 */
final class GuideSheet {
	/** The ID of the link that was printed last, which closing the sheet leads back to. */
	private string $opener = '';

	public function __construct( public readonly Piece $guide, private readonly string $id ) {}

	public static function id_for( int $product_id ): string {
		return "vitrin-size-guide-$product_id";
	}

	/** @return array<string, string> The attributes of a link that opens it. */
	public function link( string $name, string $page = '' ): array {
		$this->opener = "$this->id-$name";

		return [
			'id'                 => $this->opener,
			'href'               => '' === $page ? "#$this->id" : $page,
			'data-sheet'         => $this->id,
			'data-vitrin-action' => 'size-guide:open',
			'aria-haspopup'      => 'dialog',
		];
	}

	public function has_link(): bool {
		return '' !== $this->opener;
	}

	/** @param string $css What its blocks need besides their stylesheets. */
	public function render( string $css = '' ): void {
		$title = '' === $this->guide->title ? __( 'Size guide', 'vitrin' ) : $this->guide->title;

		printf(
			'<section class="vitrin-guide" id="%1$s" aria-labelledby="%1$s-title" tabindex="-1" data-vitrin="size-guide" data-vitrin-when="visible alone" hidden><header><h2 id="%1$s-title">%2$s</h2><a href="#%3$s">%4$s</a></header>',
			esc_attr( $this->id ),
			esc_html( $title ),
			esc_attr( $this->opener ),
			esc_html__( 'Close', 'vitrin' )
		);
		// Only a browser without JavaScript fetches these at once. Others do when the guide is opened.
		$styles = clone wp_styles();
		echo '<noscript>';
		$styles->do_items( $this->guide->styles );
		// phpcs:disable WordPress.Security.EscapeOutput -- WordPress's CSS, and a post's content.
		echo '' === $css ? '' : "<style>$css</style>";
		echo '</noscript><div class="vitrin-shared">' . DeferredMedia::in( $this->guide->html ) . '</div></section>';
		// phpcs:enable
	}
}
