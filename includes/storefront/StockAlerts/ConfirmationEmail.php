<?php
declare(strict_types=1);

namespace Vitrin\StockAlerts;

/**
 * Asks a shopper to confirm that she wants an alert.
 *
 * @internal
 */
final class ConfirmationEmail extends AlertEmail {
	public function __construct() {
		$this->id          = 'vitrin_stock_alert_confirmation';
		$this->title       = __( 'Confirm a stock alert', 'vitrin' );
		$this->description = __( 'Sent when a shopper leaves an address on a sold-out product. It cannot be turned off, since an alert needs it.', 'vitrin' );
		parent::__construct();
		$this->enabled = 'yes';
	}

	/** Whoever got a copy could confirm in her name. */
	public function init_form_fields(): void {
		parent::init_form_fields();
		unset( $this->form_fields['enabled'], $this->form_fields['cc'], $this->form_fields['bcc'] );
	}

	public function get_default_subject(): string {
		/* translators: Keep {product_name} as it is. */
		return __( 'Confirm your alert for {product_name}', 'vitrin' );
	}

	public function get_default_heading(): string {
		return __( 'Confirm your alert', 'vitrin' );
	}

	protected function wording( string $token, string $product_url ): array {
		return [
			'intro'  => __( 'Confirm, and we will send you one e-mail when this is back.', 'vitrin' ),
			'button' => __( 'Confirm the alert', 'vitrin' ),
			'url'    => AlertLinks::confirm( $token ),
			'note'   => sprintf(
				/* translators: %d: a number of days, such as 7. */
				__( 'If you did not ask for this, do nothing. We delete your address after %d days.', 'vitrin' ),
				Alerts::UNCONFIRMED_DAYS
			),
		];
	}
}
