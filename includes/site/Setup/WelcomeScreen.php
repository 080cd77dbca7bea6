<?php
declare(strict_types=1);

namespace Vitrin\Setup;

use Vitrin\Commerce\WooCommerceStatus;
use Vitrin\Markup\Html;
use Vitrin\Settings\Settings;
use Vitrin\Settings\SettingsSchema;
use Vitrin\Storage\StoredValue;

use const Vitrin\FILE;

/**
 * Appearance → Storefront, which an owner is taken to after the first activation.
 *
 * @internal
 */
final class WelcomeScreen {
	private const SLUG    = 'vitrin-storefront';
	private const INVITED = 'vitrin_welcome';

	public function __construct( private readonly SetupRoute $route ) {}

	public function register(): void {
		add_action( 'admin_menu', [ $this, 'add_page' ] );
		add_action( 'load-plugins.php', [ $this, 'welcome' ] );
		add_filter( 'plugin_action_links_' . plugin_basename( FILE ), [ $this, 'add_link' ], 11 );
	}

	public static function url(): string {
		return admin_url( 'themes.php?page=' . self::SLUG );
	}

	public static function invite(): void {
		if ( is_user_logged_in() ) {
			set_transient( self::INVITED, get_current_user_id(), MINUTE_IN_SECONDS );
		}
	}

	/** Redirects to the screen after activation, unless several plugins were activated together. */
	public function welcome(): void {
		if ( StoredValue::number( get_transient( self::INVITED ) ) !== get_current_user_id() ) {
			return;
		}
		delete_transient( self::INVITED );
		if (
			// phpcs:ignore WordPress.Security.NonceVerification -- It changes nothing.
			isset( $_GET['activate'] )
			&& SetupRoute::is_allowed()
			&& ! is_network_admin()
			&& wp_safe_redirect( self::url() )
		) {
			exit;
		}
	}

	public function add_page(): void {
		$hook = SetupRoute::is_allowed()
			? add_theme_page(
				__( 'Welcome to Vitrin', 'vitrin' ),
				__( 'Vitrin storefront', 'vitrin' ),
				'manage_options',
				self::SLUG,
				[ $this, 'render' ]
			)
			: false;
		if ( $hook ) {
			// Settle before notices are printed, since settling may add one.
			add_action( "load-$hook", static fn() => ( new StorefrontSetup() )->settle_if_free() );
			add_action( "admin_print_styles-$hook", [ $this, 'enqueue' ] );
		}
	}

	/**
	 * @param array<string> $links
	 * @return array<string>
	 */
	public function add_link( array $links ): array {
		return SetupRoute::is_allowed()
			? [ sprintf( '<a href="%s">%s</a>', esc_url( self::url() ), esc_html__( 'Set up', 'vitrin' ) ), ...$links ]
			: $links;
	}

	public function enqueue(): void {
		wp_enqueue_script( 'vitrin-welcome' );
		wp_enqueue_style( 'wp-components' );
		wp_enqueue_style( 'vitrin-welcome' );
	}

	public function render(): void {
		$editor = wp_is_block_theme() ? 'site-editor.php' : 'edit.php?post_type=' . ClassicTemplates::TYPE;
		$links  = [
			'site'     => home_url( '/' ),
			'editor'   => admin_url( $editor ),
			'settings' => admin_url( 'options-general.php?page=vitrin' ),
		];
		printf(
			'<div class="wrap"><h1>%s</h1><hr class="wp-header-end"><div id="vitrin-welcome"',
			esc_html__( 'Welcome to Vitrin', 'vitrin' )
		);
		// Null without WooCommerce, whose scripts are what lean pages leave out.
		$is_lean = ( new WooCommerceStatus() )->is_usable()
			? ( new Settings( new SettingsSchema() ) )->is_on( 'lean_pages' )
			: null;
		Html::props( $this->route->status() + compact( 'links' ) + [ 'isLean' => $is_lean ] );
		echo '></div></div>';
	}
}
