<?php
declare(strict_types=1);

namespace Vitrin\LeanPages;

use Vitrin\Product\StandInCallbacks;
use WP_Scripts;

use const Vitrin\FILE;

/**
 * The scripts that WooCommerce puts on every page, jQuery among them. They go or stay together, since code that counts
 * on jQuery without saying so may count on the others too.
 *
 * @internal
 */
final class ClassicScripts {
	private const ENQUEUED = [ 'woocommerce', 'wc-add-to-cart' ];

	/** What those depend on. Older versions of WooCommerce have no `wc-` before the last two. */
	private const LIBRARIES = [
		'jquery',
		'jquery-core',
		'jquery-migrate',
		'jquery-blockui',
		'js-cookie',
		'wc-jquery-blockui',
		'wc-js-cookie',
	];

	private const HANDLES = [ ...self::ENQUEUED, ...self::LIBRARIES ];

	/** The markup that they bring to life. */
	private const CLASSES = [
		'.ajax_add_to_cart',
		'.coming-soon-footer-banner-dismiss',
		'.password-input',
		'.remove_from_cart_button',
		'.wc-block-components-notice-banner',
		'.woocommerce-error',
		'.woocommerce-form',
		'.woocommerce-Input',
		'.woocommerce-input-wrapper',
		'.woocommerce-message',
		'.woocommerce-ordering',
		'.woocommerce-result-count',
		'.woocommerce-store-notice',
	];

	/**
	 * What they define. WordPress's jQuery is not `$` until some code has named it so. A tag manager's container counts
	 * too: it holds the shop's own code, which cannot be read from here.
	 */
	private const USE = '#(?i:jquery)|\b(?:woocommerce|wc_add_to_cart)_params\b|\bCookies\.|\bgtm\.js\b#';

	/** @param bool $has_container Whether Vitrin itself loads a tag manager's container. */
	public function __construct(
		private readonly PrintedPage $page,
		private readonly WP_Scripts $registry,
		private readonly bool $has_container,
	) {}

	/** @return array<string, string> What to put in the place of each tag. */
	public function replacements(): array {
		$theirs = array_filter( $this->page->scripts, self::is_classic( ... ) );
		$tags   = array_column( $theirs, 'html' );
		if ( ! $tags || ! array_intersect( self::ENQUEUED, $this->registry->done ) ) {
			return [];
		}
		$reason = $this->declared_need()
			?? $this->page->first_of( self::CLASSES )
			?? $this->later_need()
			?? $this->undeclared_need( array_diff_key( $this->page->scripts, $theirs ) );

		return null === $reason
			? array_fill_keys( $tags, '' )
			: [ $tags[0] => '<!-- Vitrin keeps jQuery for: ' . esc_html( $reason ) . " -->\n$tags[0]" ];
	}

	private static function is_classic( PrintedTag $script ): bool {
		return in_array( preg_replace( '/-js(-extra)?$/', '', $script->id ), self::HANDLES, true );
	}

	/** What WordPress has been told. */
	private function declared_need(): ?string {
		foreach ( array_intersect( self::HANDLES, $this->registry->done ) as $handle ) {
			$data     = (string) $this->registry->get_data( $handle, 'data' );
			$source   = (string) ( $this->registry->registered[ $handle ] ?? null )?->src;
			$is_asked = in_array( $handle, self::LIBRARIES, true )
				? in_array( $handle, $this->registry->queue, true )
				// A theme has put a script of its own under WooCommerce's handle.
				: ! str_starts_with( $source, WC()->plugin_url() . '/' );
			if ( $is_asked || preg_match( '/^(?!var (woocommerce|wc_add_to_cart)_params = )./m', $data ) ) {
				return $handle;
			}
		}
		return Dependents::first( $this->registry, self::HANDLES );
	}

	/** Code that reaches the page only after it has loaded cannot be read here, and so is in doubt. */
	private function later_need(): ?string {
		return match ( true ) {
			$this->has_container => 'the tag manager',
			// Such as a theme's cart count, which `wc-add-to-cart` renews after an add.
			self::is_hooked_by_others( 'woocommerce_add_to_cart_fragments' ) => 'cart fragments',
			// A script in a variation's price or description is run when that variation is chosen.
			self::is_hooked_by_others( 'woocommerce_available_variation' ) => 'additions to variations',
			str_contains( $this->page->markup, ' data-vitrin="schedule" data-starts=' ) => 'a campaign yet to start',
			default => null,
		};
	}

	private static function is_hooked_by_others( string $hook ): bool {
		$callbacks = array_column( array_merge( ...$GLOBALS['wp_filter'][ $hook ]->callbacks ?? [] ), 'function' );
		$plugin_of = static fn( mixed $callback ): string =>
			StandInCallbacks::plugin( StandInCallbacks::file( $callback ) );
		$known     = [ $plugin_of( 'WC' ), StandInCallbacks::plugin( FILE ) ];

		return (bool) array_diff( array_map( $plugin_of, $callbacks ), $known );
	}

	/** @param array<PrintedTag> $scripts */
	private function undeclared_need( array $scripts ): ?string {
		foreach ( $scripts as $script ) {
			if ( $this->may_use_them( $script ) ) {
				return array_values( array_filter( [ $script->id, $script->text( 'src' ), 'an inline script' ] ) )[0];
			}
		}
		return preg_match( '/\bjQuery\s*[(.]/', $this->page->markup ) ? 'an event attribute' : null;
	}

	private function may_use_them( PrintedTag $script ): bool {
		$handle = str_ends_with( $script->id, '-js' ) ? substr( $script->id, 0, -3 ) : '';
		// Vitrin's scripts use jQuery only where it is, and data is not run.
		if ( str_starts_with( $handle, 'vitrin-' ) || preg_match( '/json|importmap/i', $script->text( 'type' ) ) ) {
			return false;
		}
		// The registered address comes first, since a CDN may have changed the printed one. A consent plugin holds a
		// script back by moving its address to an attribute of its own.
		preg_match( '/^<[^>]*[\s-]src\s*=\s*["\']?([^"\'\s>]+)/i', $script->html, $printed );
		$registered = $this->registry->registered[ $handle ] ?? null;
		$url        = $registered ? (string) $registered->src : $printed[1] ?? '';
		if ( '' === $url ) {
			// One with neither an address nor code is held back in some other way, as in a popup.
			return '' === trim( $script->code() ) || preg_match( self::USE, $script->code() );
		}
		$code = SiteFile::read( $url );

		// Code that cannot be read is in doubt, unless it is another site's `async` script. Such a one is made for any
		// page, and to run in any order.
		return ( null === $code && ! ( $script->has( 'async' ) && SiteFile::is_elsewhere( $url ) ) )
			|| preg_match( self::USE, ( $code ?? $url ) . $script->code() );
	}
}
