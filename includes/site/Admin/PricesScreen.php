<?php
declare(strict_types=1);

namespace Vitrin\Admin;

use Vitrin\Settings\Settings;
use WP_Error;

/**
 * Products → Reduced prices: the frame around its pages, and the guard of their forms.
 *
 * @internal
 */
final class PricesScreen {
	public const CAPABILITY = 'manage_woocommerce';

	private const PAGE = 'vitrin-prices';

	private const STYLE = '.vitrin-prices :is(p, form){max-inline-size:46rem}
		.vitrin-prices .nav-tab-wrapper{margin-block-end:1rem}
		.vitrin-prices td p{margin:0}
		.vitrin-prices p a{text-decoration:underline}
		.vitrin-prices__table{overflow-x:auto;clear:both;margin-block:1rem}
		.vitrin-prices__table table{min-inline-size:30rem}
		.vitrin-prices__table td:has(p, details){min-inline-size:10rem}
		.vitrin-prices__table :is(th, td){vertical-align:top}
		.vitrin-prices__table .dashicons-yes-alt{color:#007017}
		.vitrin-prices__table .dashicons-warning{color:#996800}
		.vitrin-prices__table summary{cursor:pointer;color:#2271b1;min-block-size:24px}
		.vitrin-prices__table label{display:block;margin-block:.5rem}
		.vitrin-prices__bar{display:flex;flex-wrap:wrap;gap:.5rem;align-items:center;justify-content:space-between}
		.vitrin-prices__bar .subsubsub{margin:0;white-space:normal}
		.vitrin-prices__choices{margin-block:.5rem}
		.vitrin-prices__choices .children{margin-block-start:6px;margin-inline-start:1.5rem}
		.vitrin-prices__choices label{display:inline-block;min-block-size:24px}';

	private string|WP_Error $outcome = '';

	/** @param non-empty-array<string, PricesTab> $tabs The one called `history` is reached from a product. */
	public function __construct( private readonly array $tabs, private readonly Settings $settings ) {}

	public function register(): void {
		add_action( 'admin_menu', [ $this, 'add_page' ], 20 );
	}

	/** @param array<string, int|string> $query */
	public static function url( array $query = [] ): string {
		return admin_url(
			'edit.php?' . http_build_query(
				[
					'post_type' => 'product',
					'page'      => self::PAGE,
				] + $query
			)
		);
	}

	public static function history_url( int $id ): string {
		return self::url(
			[
				'tab'  => 'history',
				'item' => $id,
			]
		);
	}

	/** A parameter of the address, or '' if it is missing or no text. */
	public static function asked( string $name ): string {
		// phpcs:ignore WordPress.Security -- It chooses what to show, and is escaped at output.
		return is_string( $_GET[ $name ] ?? null ) ? trim( wp_check_invalid_utf8( wp_unslash( $_GET[ $name ] ) ) ) : '';
	}

	/** Opens a form that is posted to the current page. */
	public static function open_form(): void {
		printf(
			'<form method="post"><input type="hidden" name="_wpnonce" value="%s">',
			esc_attr( wp_create_nonce( self::PAGE ) )
		);
	}

	/** @param list<string> $headings */
	public static function open_table( string $label, array $headings ): void {
		printf( '<div class="vitrin-prices__table" role="region" tabindex="0" aria-label="%s"><table class="widefat striped"><thead><tr>', esc_attr( $label ) );
		foreach ( $headings as $heading ) {
			printf( '<th scope="col">%s</th>', esc_html( $heading ) );
		}
		echo '</tr></thead><tbody>';
	}

	public static function close_table(): void {
		echo '</tbody></table></div>';
	}

	public function add_page(): void {
		$title = __( 'Reduced prices', 'vitrin' );
		$hook  = add_submenu_page(
			'edit.php?post_type=product',
			$title,
			$title,
			self::CAPABILITY,
			self::PAGE,
			[ $this, 'render' ]
		);
		add_action( "load-$hook", [ $this, 'take_form' ] );
		add_action( "admin_print_styles-$hook", static fn() => wp_add_inline_style( 'wp-admin', self::STYLE ) );
	}

	public function take_form(): void {
		$tab = $this->tabs[ $this->current() ];
		// phpcs:ignore WordPress.Security.NonceVerification -- It is verified next.
		if ( $_POST && $tab instanceof PricesForm && current_user_can( self::CAPABILITY ) ) {
			check_admin_referer( self::PAGE );
			$this->outcome = $tab->save( wp_unslash( $_POST ) );
		}
	}

	public function render(): void {
		printf(
			'<div class="wrap vitrin-prices"><h1 class="wp-heading-inline">%s</h1> <a class="page-title-action" href="%s">%s</a><hr class="wp-header-end">',
			esc_html__( 'Reduced prices', 'vitrin' ),
			esc_url( PriceHistoryExport::url() ),
			esc_html__( 'Export the history as CSV', 'vitrin' )
		);
		$this->render_notices();

		printf( '<nav class="nav-tab-wrapper" aria-label="%s">', esc_attr__( 'Reduced prices', 'vitrin' ) );
		foreach ( $this->tabs as $name => $tab ) {
			if ( $name === $this->current() ) {
				printf( '<span class="nav-tab nav-tab-active" aria-current="page">%s</span>', esc_html( $tab->title() ) );
			} elseif ( 'history' !== $name ) {
				printf(
					'<a class="nav-tab" href="%s">%s</a>',
					esc_url( self::url( [ 'tab' => $name ] ) ),
					esc_html( $tab->title() )
				);
			}
		}
		echo '</nav>';
		$this->tabs[ $this->current() ]->render();
		printf(
			'<p class="description">%s</p></div>',
			esc_html__( 'Prices are shown as you enter them. This is not legal advice.', 'vitrin' )
		);
	}

	private function render_notices(): void {
		if ( '' !== $this->outcome ) {
			wp_admin_notice(
				esc_html( is_string( $this->outcome ) ? $this->outcome : $this->outcome->get_error_message() ),
				[
					'type'       => is_string( $this->outcome ) ? 'success' : 'error',
					'attributes' => [ 'role' => 'alert' ],
				]
			);
		}
		if ( ! $this->settings->is_on( 'eu_price_rule' ) ) {
			wp_admin_notice(
				esc_html__( 'The EU rule is off under Settings → Vitrin, so every sale is shown as a reduction from its regular price. This screen says what would hold under the rule.', 'vitrin' ),
				[ 'type' => 'info' ]
			);
		}
	}

	private function current(): string {
		return isset( $this->tabs[ self::asked( 'tab' ) ] ) ? self::asked( 'tab' ) : array_key_first( $this->tabs );
	}
}
