<?php
declare(strict_types=1);

namespace Vitrin\Transfer;

use Vitrin\Pricing\PerishableCategories;

/**
 * The categories that are exempt from the rule on reductions.
 *
 * @internal
 */
final class PerishablesSection implements Section {
	public const NAME = 'perishable_categories';

	private const MOST = 5000;

	public function __construct( private readonly PerishableCategories $perishables ) {}

	/** @return list<array<string, string>> */
	public function export( TransferLog $log ): array {
		return self::named( $this->perishables->chosen(), $log );
	}

	public function plan( mixed $given, TransferLog $log ): ?SectionChange {
		$schema = [
			'type'     => 'array',
			'items'    => Picks::Categories->schema(),
			'maxItems' => self::MOST,
		];
		if ( ! $log->fits( $given, $schema, self::NAME ) ) {
			return null;
		}
		$ids = Picks::Categories->ids( $given, self::NAME, $log );
		sort( $ids );

		$now = $this->perishables->chosen();
		return SectionChange::whole( self::NAME, $now, $ids, $this->save( ... ), self::named( ... ) );
	}

	/**
	 * @param list<int> $ids
	 * @return list<array<string, string>>
	 */
	private static function named( array $ids, TransferLog $log = new TransferLog() ): array {
		return Picks::Categories->names( $ids, self::NAME, $log );
	}

	/** @param list<int> $ids In ascending order. */
	private function save( array $ids ): bool {
		$this->perishables->choose( $ids );
		return $this->perishables->chosen() === $ids;
	}
}
