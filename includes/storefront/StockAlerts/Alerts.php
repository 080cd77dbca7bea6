<?php
declare(strict_types=1);

namespace Vitrin\StockAlerts;

use stdClass;
use Vitrin\Languages\Languages;
use Vitrin\Storage\Sql;
use Vitrin\Storage\Table;
use Vitrin\Time\Clock;
use WP_Error;

/**
 * The stored alerts. Each change of state is one conditional write, so requests and jobs need no lock.
 *
 * @internal
 */
final class Alerts {
	public const UNCONFIRMED_DAYS = 7;

	/** A sent alert is kept so that the unsubscribe link in its message works. */
	public const SENT_DAYS = 30;

	/** Asking again within this many seconds of a confirmation sends no second one. */
	private const REPEAT_AFTER = 5 * MINUTE_IN_SECONDS;

	private const NOT_CONFIRMED = 'state IN ( ' . Alert::REQUESTED . ', ' . Alert::UNCONFIRMED . ' )';

	public readonly Table $table;

	public function __construct() {
		// An address is looked up by its hash, since it is too long for an index on older servers.
		$this->table = new Table(
			'vitrin_stock_alerts',
			"id bigint(20) unsigned NOT NULL AUTO_INCREMENT,
			product_id bigint(20) unsigned NOT NULL,
			item_id bigint(20) unsigned NOT NULL,
			choice text NOT NULL,
			email varchar(254) NOT NULL,
			email_hash char(32) NOT NULL,
			token char(32) NOT NULL,
			state tinyint(4) NOT NULL DEFAULT 0,
			locale varchar(40) NOT NULL DEFAULT '',
			language varchar(40) NOT NULL DEFAULT '',
			requested_at bigint(20) NOT NULL,
			changed_at bigint(20) NOT NULL,
			due_at bigint(20) NOT NULL DEFAULT 0,
			tries int(11) NOT NULL DEFAULT 0,
			PRIMARY KEY  (id),
			UNIQUE KEY email_item (email_hash,item_id),
			KEY token (token),
			KEY state_item (state,item_id),
			KEY product_state (product_id,state)"
		);
	}

	/** The answer to a read or write that the database refused. */
	public static function failure(): WP_Error {
		return new WP_Error(
			'vitrin_stock_alerts_failed',
			__( 'The shop cannot reach its stock alerts right now. Please try again.', 'vitrin' ),
			[ 'status' => 500 ]
		);
	}

	/**
	 * Stores a request in this visitor's language. It makes the same queries whether or not the address is known, so
	 * that its time tells nothing either.
	 *
	 * @param array<string, string> $choice
	 */
	public function request( string $email, int $product_id, int $item_id, array $choice = [] ): bool {
		$now   = Clock::now();
		$fresh = [
			'choice'       => (string) wp_json_encode( $choice ),
			'state'        => Alert::REQUESTED,
			'locale'       => Languages::plugin() ? get_locale() : get_user_locale(),
			'language'     => Languages::current(),
			'requested_at' => $now,
			'changed_at'   => $now,
		];
		$row   = compact( 'product_id', 'item_id', 'email' ) + [
			'email_hash' => self::hash( $email ),
			'token'      => bin2hex( random_bytes( 16 ) ),
		];
		$ended = sprintf(
			'( state = %d OR ( state = %d AND changed_at <= %d ) )',
			Alert::SENT,
			Alert::UNCONFIRMED,
			$now - self::REPEAT_AFTER
		);

		return $this->table->insert( [ $row + $fresh ], 'INSERT IGNORE' )
			&& null !== $this->update( $fresh, self::owned_by( $email ) . " AND item_id = $item_id AND $ended" );
	}

	/** @return list<Alert>|null One or none. Null if the read failed, as below. */
	public function with_token( string $token ): ?array {
		return preg_match( '/^[0-9a-f]{32}$/D', $token ) ? $this->select( "token = '$token'" ) : [];
	}

	/** @return list<Alert>|null */
	public function of( string $email ): ?array {
		return $this->select( self::owned_by( $email ) . ' ORDER BY id' );
	}

	/** Her other confirmations, which the limit for an address may have held back, become due. */
	public function confirm( Alert $alert ): bool {
		$held = self::owned_by( $alert->email ) . ' AND tries = 0 AND state = ' . Alert::REQUESTED;

		return null !== $this->update( self::entering( Alert::WAITING ), "id = $alert->id AND " . self::NOT_CONFIRMED )
			&& null !== $this->update( [ 'due_at' => 0 ], $held );
	}

	public function remove( Alert $alert ): bool {
		return $this->delete( "id = $alert->id" );
	}

	public function remove_all( string $email ): bool {
		return $this->delete( self::owned_by( $email ) );
	}

	/** @param list<int> $product_ids */
	public function has_waiting( array $product_ids ): bool {
		return (bool) $this->select(
			'product_id IN ( ' . Sql::numbers( $product_ids ) . ' ) AND state = ' . Alert::WAITING . ' LIMIT 1'
		);
	}

	/** @return list<int> The products and variations that someone waits for. */
	public function wanted_items(): array {
		$rows = $this->table->rows(
			"SELECT DISTINCT item_id FROM {$this->table->name()} WHERE state = " . Alert::WAITING
		);
		return array_map( 'intval', array_column( $rows ?? [], 'item_id' ) );
	}

	/**
	 * The alert whose message is due soonest: confirmations first, and then in the order of signing up.
	 *
	 * @param list<int> $item_ids Those that are back.
	 */
	public function next_owed( array $item_ids ): ?Alert {
		return $this->select(
			sprintf(
				'state = %d OR ( state = %d AND item_id IN ( %s ) ) ORDER BY due_at, state, id LIMIT 1',
				Alert::REQUESTED,
				Alert::WAITING,
				Sql::numbers( $item_ids )
			)
		)[0] ?? null;
	}

	/** Reserves its message until a time. False if another job has been at it since it was read. */
	public function claim( Alert $alert, int $until ): bool {
		return (bool) $this->update(
			[
				'due_at' => $until,
				'tries'  => $alert->tries + 1,
			],
			"id = $alert->id AND state = $alert->state AND tries = $alert->tries AND due_at = $alert->due_at"
		);
	}

	/** Gives up a claim, unless its message has been sent. */
	public function release( Alert $alert, int $due_at, bool $was_tried = true ): void {
		$this->update(
			compact( 'due_at' ) + [ 'tries' => $alert->tries + (int) $was_tried ],
			"id = $alert->id AND state = $alert->state AND tries = " . ( $alert->tries + 1 )
		);
	}

	public function mark_sent( Alert $alert ): bool {
		$state = Alert::WAITING === $alert->state ? Alert::SENT : Alert::UNCONFIRMED;
		return null !== $this->update( self::entering( $state ), "id = $alert->id AND state = $alert->state" );
	}

	/** Deletes the alerts that are too old, and those whose product has been deleted. */
	public function expire( int $waiting_days ): void {
		global $wpdb;

		$before = static fn( int $days ): int => Clock::now() - $days * DAY_IN_SECONDS;
		$this->delete( self::NOT_CONFIRMED . ' AND requested_at < ' . $before( self::UNCONFIRMED_DAYS ) );
		$this->delete( 'state = ' . Alert::WAITING . ' AND changed_at < ' . $before( $waiting_days ) );
		$this->delete( 'state = ' . Alert::SENT . ' AND changed_at < ' . $before( self::SENT_DAYS ) );
		$this->delete( "item_id NOT IN ( SELECT ID FROM $wpdb->posts )" );
	}

	/** @return list<stdClass>|null For each item its counts, the most wanted first. */
	public function demand(): ?array {
		$count   = static fn( string $condition ): string => "SUM( CASE WHEN $condition THEN 1 ELSE 0 END )";
		$waiting = 'state = ' . Alert::WAITING;

		return $this->table->rows(
			"SELECT item_id, {$count( $waiting )} AS waiting, {$count( self::NOT_CONFIRMED )} AS unconfirmed,
			{$count( 'state = ' . Alert::SENT )} AS sent, {$count( 'tries > 1' )} AS refused,
			MIN( CASE WHEN $waiting THEN changed_at END ) AS since
			FROM {$this->table->name()} GROUP BY item_id ORDER BY waiting DESC, unconfirmed DESC, item_id"
		);
	}

	/** @return array<string, int> */
	private static function entering( int $state ): array {
		return compact( 'state' ) + [
			'changed_at' => Clock::now(),
			'due_at'     => 0,
			'tries'      => 0,
		];
	}

	/** @return list<Alert>|null */
	private function select( string $where ): ?array {
		$rows = $this->table->rows( "SELECT * FROM {$this->table->name()} WHERE $where" );
		return null === $rows ? null : array_map( Alert::from_row( ... ), $rows );
	}

	/**
	 * @param array<string, int|string> $values
	 * @return int|null How many rows changed.
	 */
	private function update( array $values, string $where ): ?int {
		$changes = [];
		foreach ( $values as $column => $value ) {
			$changes[] = "$column = " . ( is_int( $value ) ? $value : Sql::texts( [ $value ] ) );
		}
		return $this->table->query( "UPDATE {$this->table->name()} SET " . implode( ', ', $changes ) . " WHERE $where" )
			? (int) $GLOBALS['wpdb']->rows_affected
			: null;
	}

	private function delete( string $where ): bool {
		return $this->table->query( "DELETE FROM {$this->table->name()} WHERE $where" );
	}

	private static function owned_by( string $email ): string {
		return "email_hash = '" . self::hash( $email ) . "'";
	}

	private static function hash( string $email ): string {
		return md5( strtolower( $email ) );
	}
}
