<?php
declare(strict_types=1);

namespace Vitrin\StockAlerts;

/**
 * The alerts' two messages in WooCommerce's list of e-mails. Their classes cannot be loaded before that list is made,
 * since that is when WooCommerce loads `WC_Email`.
 *
 * @internal
 */
final class AlertEmails {
	/**
	 * @param array<string, mixed> $emails
	 * @return array<string, mixed>
	 */
	public static function add_to( array $emails ): array {
		return $emails + [
			'vitrin_stock_alert_confirmation' => new ConfirmationEmail(),
			'vitrin_back_in_stock'            => new BackInStockEmail(),
		];
	}

	public static function confirmation(): ?AlertEmail {
		return self::find( 'vitrin_stock_alert_confirmation' );
	}

	public static function back_in_stock(): ?AlertEmail {
		return self::find( 'vitrin_back_in_stock' );
	}

	/** @return list<string> What the owner has written in their settings, for a language plugin to list. */
	public static function owners_texts(): array {
		return [ ...self::confirmation()?->owners_texts() ?? [], ...self::back_in_stock()?->owners_texts() ?? [] ];
	}

	/** Null if a plugin has removed it from the list. */
	private static function find( string $key ): ?AlertEmail {
		$email = WC()->mailer()->get_emails()[ $key ] ?? null;
		return $email instanceof AlertEmail ? $email : null;
	}
}
