<?php
declare(strict_types=1);

namespace Vitrin\SearchBox;

use Vitrin\Search\Query;
use Vitrin\Search\Words;
use Vitrin\Storage\Sql;
use Vitrin\Storage\Table;
use Vitrin\Time\Clock;

// phpcs:disable WordPress.DB.PreparedSQL -- Only the table's name, integers and the lists of Sql are interpolated.

/**
 * How often each search has been made. Nothing is kept of who made it, or when beyond the last day.
 *
 * @phpstan-type Count array{query: string, language: string, count: int}
 *
 * @internal
 */
final class SearchCounts {
	public const SETTING = 'search_report';

	/** When the table has more rows than this, the tenth that matters least goes. */
	public const MOST = 2000;

	public const KEPT_DAYS = 90;

	private const LONGEST = 80;

	/** What looks like an e-mail address, however it is spelt, or a number that may be a person's. */
	private const PERSONAL = '/[@＠]|%40|[(\[]at[)\]]|\sat\s.+\sdot\s|\b(gmail|hotmail|outlook|yahoo|icloud)\s?\.\s?\pL/u';
	private const NUMBER   = '/\d(?:[\s().+-]{0,2}\d){6}/';

	public readonly Table $table;

	public function __construct() {
		$this->table = new Table(
			'vitrin_search_counts',
			"hash char(32) NOT NULL,
			words varchar(191) NOT NULL DEFAULT '',
			language varchar(20) NOT NULL DEFAULT '',
			searches bigint(20) NOT NULL DEFAULT 0,
			was_found tinyint(1) NOT NULL DEFAULT 0,
			last_day int(11) NOT NULL DEFAULT 0,
			PRIMARY KEY  (hash)"
		);
	}

	/** @param bool $was_found With all of its words. */
	public function add( Query $query, bool $was_found ): void {
		global $wpdb;

		$words = implode(
			' ',
			(array) preg_split( '/[\s\p{Z}\p{C}]+/u', Words::normal( $query->text ), -1, PREG_SPLIT_NO_EMPTY )
		);
		if (
			! Words::in( $words )
			|| mb_strlen( $words ) > self::LONGEST
			|| preg_match( self::PERSONAL, $words )
			// A long number that finds a product is its code.
			|| ( ! $was_found && preg_match( self::NUMBER, $words ) )
			// The owner's own trials are no shopper's.
			|| current_user_can( 'manage_woocommerce' )
		) {
			return;
		}
		[ $found, $today ] = [ (int) $was_found, self::today() ];

		$this->table->query(
			"INSERT INTO {$this->table->name()} ( hash, words, language, searches, was_found, last_day )
			VALUES (
				" . Sql::texts( [ md5( "$query->language $words" ), $words, $query->language ] ) . ",
				1,
				$found,
				$today
			)
			ON DUPLICATE KEY UPDATE searches = searches + 1, was_found = $found, last_day = $today"
		);
		// MySQL counts an update as two rows.
		if ( 1 === $wpdb->rows_affected ) {
			$this->prune();
		}
	}

	/**
	 * @param bool $only_missed Only those that last found nothing, or only some of their words.
	 * @return list<Count>|null The most frequent. Null if the read failed.
	 */
	public function top( bool $only_missed, int $limit ): ?array {
		$rows = $this->table->rows(
			"SELECT words, language, searches FROM {$this->table->name()}
			WHERE last_day > " . ( self::today() - self::KEPT_DAYS ) . ( $only_missed ? ' AND was_found = 0' : '' )
			. " ORDER BY searches DESC, last_day DESC, words LIMIT $limit"
		);
		return null === $rows ? null : array_map(
			static fn( \stdClass $row ): array => [
				'query'    => (string) $row->words,
				'language' => (string) $row->language,
				'count'    => (int) $row->searches,
			],
			$rows
		);
	}

	private function prune(): void {
		$name = $this->table->name();
		$this->table->query( "DELETE FROM $name WHERE last_day <= " . ( self::today() - self::KEPT_DAYS ) );

		$count = (int) ( $this->table->rows( "SELECT COUNT(*) AS number FROM $name" )[0]->number ?? 0 );
		$spare = $count - (int) ( 0.9 * self::MOST );
		$least = $count > self::MOST
			? $this->table->rows( "SELECT hash FROM $name ORDER BY searches, last_day LIMIT $spare" )
			: [];
		if ( $least ) {
			$this->table->query(
				"DELETE FROM $name WHERE hash IN ( " . Sql::texts( array_column( $least, 'hash' ) ) . ' )'
			);
		}
	}

	private static function today(): int {
		return intdiv( Clock::now(), DAY_IN_SECONDS );
	}
}
