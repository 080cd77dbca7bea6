<?php
declare(strict_types=1);

namespace Vitrin\Admin;

use const Vitrin\FILE;
use Vitrin\Commerce\WooCommerceStatus;
use Vitrin\Compat\YithWishlist;
use Vitrin\OpenSearch\Connection;
use Vitrin\Search\Synonyms;
use Vitrin\Settings\Settings;
use Vitrin\Settings\SettingsSchema;

/**
 * Settings → Vitrin. The React screen draws whatever the schema lists.
 *
 * @internal
 */
final class SettingsScreen {
	public function __construct( private readonly Settings $settings ) {}

	public function register(): void {
		add_action( 'admin_menu', [ $this, 'add_page' ] );
		add_filter( 'plugin_action_links_' . plugin_basename( FILE ), [ $this, 'add_link' ] );
	}

	public function add_page(): void {
		$hook = add_options_page(
			__( 'Vitrin settings', 'vitrin' ),
			__( 'Vitrin', 'vitrin' ),
			Settings::capability(),
			'vitrin',
			[ $this, 'render' ]
		);
		add_action( "admin_print_styles-$hook", [ $this, 'enqueue' ] );
	}

	/**
	 * @param array<string> $links
	 * @return array<string>
	 */
	public function add_link( array $links ): array {
		$url = admin_url( 'options-general.php?page=vitrin' );
		return [ sprintf( '<a href="%s">%s</a>', esc_url( $url ), esc_html__( 'Settings', 'vitrin' ) ), ...$links ];
	}

	public function enqueue(): void {
		wp_enqueue_script( 'vitrin-settings' );
		wp_enqueue_style( 'wp-components' );
		wp_enqueue_style( 'vitrin-editor' );
		wp_enqueue_style( 'vitrin-settings' );
	}

	public function render(): void {
		$data = [
			'groups'        => $this->settings->schema->groups(),
			'schema'        => SettingsSchema::FIELDS,
			'values'        => $this->settings->all(),
			'hasShop'       => ( new WooCommerceStatus() )->is_usable(),
			'hasYith'       => ( new WooCommerceStatus() )->is_usable() && YithWishlist::has_data(),
			'mayConnect'    => Connection::may_be_changed(),
			// Synonyms may have been stored by other means than this screen, which refuses a line that is of no use.
			'synonymFaults' => array_slice(
				( new Synonyms( $this->settings->text( 'search_synonyms' ) ) )->faults(),
				0,
				5
			),
		];
		printf(
			'<div class="wrap"><h1>%s</h1><hr class="wp-header-end"><div id="vitrin-settings" data-settings="%s"></div></div>',
			esc_html__( 'Vitrin settings', 'vitrin' ),
			esc_attr( (string) wp_json_encode( $data, JSON_HEX_AMP ) )
		);
	}
}
