<?php
declare(strict_types=1);

namespace Vitrin\LeanPages;

use Vitrin\Assets\InlineScript;
use Vitrin\Settings\Settings;

/**
 * Takes what is not needed out of the finished page. jQuery is printed in the head, and its last user may be in the
 * footer, so nothing can be decided sooner. Nothing is dequeued: other plugins see the queue that they always did.
 *
 * @internal
 */
final class LeanPages {
	public function __construct( private readonly Settings $settings ) {}

	public function register(): void {
		add_action( 'template_redirect', [ $this, 'begin' ] );
	}

	public function begin(): void {
		if ( ! $this->settings->is_on( 'lean_pages' ) || is_cart() || is_checkout() || is_account_page() ) {
			return;
		}
		/**
		 * Filters whether this page may go without jQuery and WooCommerce's classic scripts and styles.
		 *
		 * @param bool $may_be_lean
		 */
		if ( apply_filters( 'vitrin_lean_page', true ) ) {
			add_filter( 'wp_template_enhancement_output_buffer', [ $this, 'trim' ], PHP_INT_MAX );
			add_action( 'wp_footer', static fn() => InlineScript::enqueue( 'lean-page' ) );
		}
	}

	public function trim( string $html ): string {
		$page = PrintedPage::read( $html );
		if ( ! $page ) {
			return $html;
		}
		$has_container = $this->settings->is_on( 'tracking' )
			&& '' !== trim( $this->settings->text( 'tracking_container' ) );

		return strtr(
			$html,
			( new ClassicScripts( $page, wp_scripts(), $has_container ) )->replacements()
			+ ( new ClassicStyles( $page, wp_styles() ) )->replacements()
			+ EmojiScript::replacements( $page )
		);
	}
}
