<?php
declare(strict_types=1);

namespace Vitrin\StockAlerts;

use Closure;
use PHPMailer\PHPMailer\PHPMailer;

// phpcs:disable WordPress.NamingConventions.ValidVariableName -- PHPMailer's own properties.

/**
 * The headers of an alert's messages: one-click unsubscribe as in RFC 8058, and the message's ID.
 *
 * @internal
 */
final class MailHeaders {
	public static function of_list( string $unsubscribe_url ): string {
		return "List-Unsubscribe: <$unsubscribe_url>\r\nList-Unsubscribe-Post: List-Unsubscribe=One-Click\r\n";
	}

	/**
	 * Sets what `wp_mail()` has no parameter for.
	 *
	 * @return Closure(): void Call it after sending. WordPress uses the same mailer for the next message.
	 */
	public static function prepare( PHPMailer $mailer, Alert $alert, string $unsubscribe_url ): Closure {
		// A message that is sent again has the same ID, by which many mail services drop the copy.
		$mailer->MessageID = sprintf(
			'<%s@%s>',
			wp_hash( "$alert->token $alert->state $alert->requested_at" ),
			wp_parse_url( home_url(), PHP_URL_HOST )
		);

		// For PHP's mail(), PHPMailer encodes a value of more than 50 characters, and mail programs then miss the link.
		// It leaves a header's name alone. So the link goes there, and its ": " falls inside a comment.
		if ( 'mail' === $mailer->Mailer ) {
			$mailer->clearCustomHeader( 'List-Unsubscribe' );
			$mailer->addCustomHeader( "List-Unsubscribe: <$unsubscribe_url> (alerts", 'stock)' );
		}
		return static function () use ( $mailer ): void {
			$mailer->MessageID = '';
		};
	}
}
