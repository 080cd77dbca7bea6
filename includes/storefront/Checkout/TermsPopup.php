<?php
declare(strict_types=1);

namespace Vitrin\Checkout;

use Vitrin\Assets\FeatureLoader;
use Vitrin\Markup\DeferredMedia;
use Vitrin\Markup\Html;
use Vitrin\Markup\PlainText;
use Vitrin\Settings\Settings;

/**
 * Puts the terms and conditions into the checkout, for `src/frontend/terms` to show in a popup.
 *
 * @internal
 */
final class TermsPopup {
	public function __construct( private readonly Settings $settings, private readonly FeatureLoader $loader ) {}

	public function register(): void {
		add_action( 'wp_footer', [ $this, 'render' ] );
	}

	public function render(): void {
		$page = $this->settings->is_on( 'checkoutTermsPopup' ) && is_checkout() && wc_terms_and_conditions_page_id()
			? get_post( wc_terms_and_conditions_page_id() )
			: null;
		if (
			'publish' !== $page?->post_status
			|| post_password_required( $page )
			|| get_queried_object_id() === $page->ID
		) {
			return;
		}

		$this->loader->need( 'terms' );
		echo '<div hidden data-vitrin="terms"';
		Html::attributes(
			[
				'data-url'   => (string) get_permalink( $page ),
				'data-title' => PlainText::title( $page->post_title ),
			]
		);
		$html = has_blocks( $page )
			? do_shortcode( do_blocks( $page->post_content ) )
			: wc_format_content( $page->post_content );
		// phpcs:ignore WordPress.Security.EscapeOutput -- A page's content.
		echo '>' . DeferredMedia::in( $html ) . '</div>';
	}
}
