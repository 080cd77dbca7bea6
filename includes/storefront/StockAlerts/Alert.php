<?php
declare(strict_types=1);

namespace Vitrin\StockAlerts;

use stdClass;

/**
 * One address that waits for one product or variation.
 *
 * @internal
 */
final class Alert {
	/** The confirmation is yet to be sent. */
	public const REQUESTED = 0;

	/** The confirmation has been sent, and not answered. */
	public const UNCONFIRMED = 1;

	public const WAITING = 2;

	/** She has been told that it is back. */
	public const SENT = 3;

	/**
	 * @param int                  $item_id  A variation, or else the product.
	 * @param array<string, mixed> $choice   The options that she chose, which a variation that takes "any" lacks.
	 * @param string               $token    The secret in the links of her messages.
	 * @param string               $language The language plugin's code, or empty.
	 * @param int                  $due_at   No message is sent before this time.
	 * @param int                  $tries    How often the next message has been tried.
	 */
	private function __construct(
		public readonly int $id,
		public readonly int $item_id,
		public readonly array $choice,
		public readonly string $email,
		public readonly string $token,
		public readonly int $state,
		public readonly string $locale,
		public readonly string $language,
		public readonly int $requested_at,
		public readonly int $due_at,
		public readonly int $tries,
	) {}

	public static function from_row( stdClass $row ): self {
		return new self(
			(int) $row->id,
			(int) $row->item_id,
			(array) json_decode( (string) $row->choice, true ),
			(string) $row->email,
			(string) $row->token,
			(int) $row->state,
			(string) $row->locale,
			(string) $row->language,
			(int) $row->requested_at,
			(int) $row->due_at,
			(int) $row->tries,
		);
	}
}
