<?php
declare(strict_types=1);

namespace Vitrin\StockAlerts;

use RuntimeException;
use Vitrin\Languages\Languages;
use Vitrin\Time\Clock;

/**
 * Sends a batch of the messages that are owed. Each is claimed before it is sent, and marked as sent the moment that
 * the mail server has it, so a job may be killed or run beside another.
 *
 * @internal
 */
final class AlertSender {
	private const BATCH = 100;

	/** Seconds of work for one batch. */
	private const BUDGET = 10;

	/** How long a claim holds. PHPMailer waits up to five minutes for a reply, and twice that after the message. */
	private const CLAIM = 15 * MINUTE_IN_SECONDS;

	/** So many refusals in a row mean that the mail server is at fault, and not the addresses. */
	private const MOST_REFUSALS = 3;

	/** With the waits between them, these take about a week. */
	private const MOST_TRIES = 36;

	public function __construct( private readonly Alerts $alerts, private readonly Restocks $restocks ) {}

	/**
	 * @param callable(): mixed $on_start Called before the first message.
	 * @return int|null The seconds until there is more to send. Null if nothing is owed.
	 */
	public function work( callable $on_start ): ?int {
		$deadline = time() + self::BUDGET;
		$back     = Restocks::among( $this->alerts->wanted_items() );
		$back     = $back && AlertEmails::back_in_stock()?->is_enabled() ? $back : [];
		$seen     = [];
		$refusals = 0;

		for ( $turns = 0; $refusals < self::MOST_REFUSALS; ) {
			$alert = $this->alerts->next_owed( $back );
			if ( ! $alert || $alert->due_at > Clock::now() ) {
				return $alert ? $alert->due_at - Clock::now() : null;
			}
			if ( $turns && ( $turns >= self::BATCH || time() >= $deadline ) ) {
				return 0;
			}
			$is_restock = Alert::WAITING === $alert->state;
			if ( $is_restock && ! isset( $seen[ $alert->item_id ] ) ) {
				$seen[ $alert->item_id ] = true;
				$this->restocks->refresh_caches( $alert->item_id );
			}
			$item = AlertItem::of( $alert );
			if ( $is_restock && ! ( $item && Restocks::is_back( $item ) ) ) {
				$back = array_values( array_diff( $back, [ $alert->item_id ] ) );
				continue;
			}
			if ( 0 === $turns++ ) {
				$on_start();
			}
			$refusals = $this->handle( $alert, $item ) ? 0 : $refusals + 1;
		}
		return MINUTE_IN_SECONDS;
	}

	/** @return bool False if the mail server refused. */
	private function handle( Alert $alert, ?AlertItem $item ): bool {
		if ( ! $this->alerts->claim( $alert, Clock::now() + self::CLAIM ) ) {
			return true;
		}
		if ( ! $item || $alert->tries >= self::MOST_TRIES ) {
			$why = $item ? 'its message was refused for a week' : 'it was unpublished before the confirmation was sent';
			wc_get_logger()->warning( "Gave up a stock alert for #$alert->item_id: $why.", [ 'source' => 'vitrin' ] );
			$this->alerts->remove( $alert );
			return true;
		}
		$is_new = Alert::REQUESTED === $alert->state && ! $alert->tries;
		if ( $is_new && ! AlertLimits::may_send_confirmation( $alert->email ) ) {
			$this->alerts->release( $alert, Clock::now() + HOUR_IN_SECONDS, false );
			return true;
		}

		$wait = min( 2 ** $alert->tries * MINUTE_IN_SECONDS, 6 * HOUR_IN_SECONDS );
		// After a first exception, fatal error or time limit, the next job need not wait.
		$due_at  = Clock::now() + ( $alert->tries ? $wait : 0 );
		$release = function () use ( $alert, &$due_at ): void {
			$this->alerts->release( $alert, $due_at );
		};
		add_action( 'shutdown', $release, 0 );
		try {
			$is_sent = $this->send( $alert, $item );
			$due_at  = Clock::now() + $wait;
			return $is_sent;
		} finally {
			remove_action( 'shutdown', $release, 0 );
			$release();
		}
	}

	/** @throws RuntimeException If it was sent but not marked, since going on would send the others twice too. */
	private function send( Alert $alert, AlertItem $item ): bool {
		$email     = Alert::WAITING === $alert->state ? AlertEmails::back_in_stock() : AlertEmails::confirmation();
		$is_marked = false;
		// Before plugins that log mail get their turn, and with it a chance to end the job.
		$mark = function ( array $mail ) use ( $alert, &$is_marked ): void {
			// A plugin may send a message of its own while ours is being made.
			$is_hers   = in_array( $alert->email, (array) ( $mail['to'] ?? [] ), true );
			$is_marked = $is_marked || ( $is_hers && $this->alerts->mark_sent( $alert ) );
		};
		add_action( 'wp_mail_succeeded', $mark, PHP_INT_MIN );
		try {
			$is_sent = $email
				&& Languages::in( $alert->language, $alert->locale, static fn() => $email->send_for( $alert, $item ) );
		} finally {
			remove_action( 'wp_mail_succeeded', $mark, PHP_INT_MIN );
		}
		// A plugin that sends mail by itself may not fire that action.
		if ( $is_sent && ! $is_marked && ! $this->alerts->mark_sent( $alert ) ) {
			throw new RuntimeException( 'A stock alert was sent, and could not be marked as sent.' );
		}
		return $is_sent;
	}
}
