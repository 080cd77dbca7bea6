<?php
declare(strict_types=1);

namespace Vitrin\StockAlerts;

/**
 * Products → Stock alerts: what shoppers are waiting for. It shows no address.
 *
 * @internal
 */
final class DemandScreen {
	public function __construct( private readonly Alerts $alerts, private readonly AlertOffer $offer ) {}

	public function register(): void {
		add_action( 'admin_menu', [ $this, 'add_page' ] );
	}

	public function add_page(): void {
		$title = __( 'Stock alerts', 'vitrin' );
		add_submenu_page(
			'edit.php?post_type=product',
			$title,
			$title,
			'manage_woocommerce',
			'vitrin-stock-alerts',
			[ $this, 'render' ]
		);
	}

	public function render(): void {
		$rows = $this->alerts->demand();

		printf( '<div class="wrap"><h1>%s</h1>', esc_html__( 'Stock alerts', 'vitrin' ) );
		foreach ( $this->warnings( $rows ) as $warning ) {
			wp_admin_notice( esc_html( $warning ), [ 'type' => 'warning' ] );
		}
		printf(
			'<p>%s <a href="%s">%s</a></p>',
			esc_html__( 'What shoppers are waiting for, the most wanted first. Each is sent one e-mail when it is back.', 'vitrin' ),
			esc_url( admin_url( 'admin.php?page=wc-settings&tab=email&section=vitrin_back_in_stock' ) ),
			esc_html__( 'Edit that e-mail', 'vitrin' )
		);
		if ( null !== $rows ) {
			( new DemandTable( $rows ) )->display();
		}
		echo '</div>';
	}

	/**
	 * @param list<\stdClass>|null $rows
	 * @return array<string>
	 */
	private function warnings( ?array $rows ): array {
		return array_filter(
			[
				null === $rows ? Alerts::failure()->get_error_message() : '',
				$this->offer->is_on()
					? ''
					: __( 'Vitrin takes no new alerts: they are turned off in its settings, or WooCommerce or another plugin takes them. Those below are still sent.', 'vitrin' ),
				AlertEmails::back_in_stock()?->is_enabled()
					? ''
					: __( 'The e-mail “Stock alert” is turned off, so nobody is told.', 'vitrin' ),
				array_filter( array_column( $rows ?? [], 'refused' ) )
					? __( 'The mail server has refused some messages. Each is tried again for a week. Check that the site can send e-mail.', 'vitrin' )
					: '',
			]
		);
	}
}
