<?php
declare(strict_types=1);

namespace Vitrin\Account;

use Vitrin\Markup\Html;
use WP_HTML_Tag_Processor;

/**
 * WooCommerce's login and registration forms, with the scripts that plugins load for them on the account page.
 *
 * @internal
 */
final class LoginForm {
	private function __construct( public readonly string $html, public readonly string $scripts ) {}

	public static function render( bool $page_has_jquery ): self {
		add_filter( 'woocommerce_is_account_page', '__return_true' );
		self::enqueue();
		// Leave the session's notices for the next page, rather than using them up in the popup.
		remove_action( 'woocommerce_before_customer_login_form', 'woocommerce_output_all_notices' );
		$html = Html::capture( static fn() => wc_get_template( 'myaccount/form-login.php' ) );
		remove_filter( 'woocommerce_is_account_page', '__return_true' );

		$added             = array_filter(
			array_diff( wp_scripts()->queue, self::on_every_page() ),
			self::is_another_plugins( ... )
		);
		wp_scripts()->done = $page_has_jquery ? [ 'jquery', 'jquery-core', 'jquery-migrate' ] : [];

		// A plugin may use jQuery here without saying so, and a lean page has none. The form's own scripts run first.
		if ( $added || str_contains( $html, 'jQuery' ) ) {
			$html = Html::capture( static fn() => wp_scripts()->do_items( 'jquery' ) ) . $html;
		}

		return new self( $html, $added ? Html::capture( static fn() => wp_scripts()->do_items( $added ) ) : '' );
	}

	/**
	 * Whether the form has a captcha, whose challenge an open dialog would cover. A captcha is recognised by its site
	 * key, or by a script from another host.
	 */
	public function needs_a_page(): bool {
		$own_hosts = array_map(
			static fn( string $url ): mixed => wp_parse_url( $url, PHP_URL_HOST ),
			[ '/', site_url(), plugins_url() ]
		);
		$tags      = new WP_HTML_Tag_Processor( $this->html . $this->scripts );
		while ( $tags->next_tag() ) {
			$source = 'SCRIPT' === $tags->get_tag() ? (string) $tags->get_attribute( 'src' ) : '';
			if (
				null !== $tags->get_attribute( 'data-sitekey' )
				|| ! in_array( wp_parse_url( $source, PHP_URL_HOST ), $own_hosts, true )
			) {
				return true;
			}
		}
		return false;
	}

	private static function enqueue(): void {
		// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- WordPress's own action.
		Html::capture( static fn() => do_action( 'wp_enqueue_scripts' ) );
	}

	/** @return array<string> The script handles that every page loads, which the popup need not bring. */
	private static function on_every_page(): array {
		$for_form = wp_scripts();
		unset( $GLOBALS['wp_scripts'] );
		self::enqueue();
		$usual                 = wp_scripts()->queue;
		$GLOBALS['wp_scripts'] = $for_form; // phpcs:ignore WordPress.WP.GlobalVariablesOverride -- Restores it.

		return $usual;
	}

	/** Only other plugins' scripts are needed: WooCommerce's and ours serve the account page's other forms. */
	private static function is_another_plugins( string $handle ): bool {
		$script = wp_scripts()->registered[ $handle ] ?? null;
		$source = (string) $script?->src;

		return ! str_starts_with( $handle, 'vitrin-' ) && ! str_starts_with( $source, WC()->plugin_url() . '/' );
	}
}
