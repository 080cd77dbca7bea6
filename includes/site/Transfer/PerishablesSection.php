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
		return Picks::Categories->names( $this->perishables->chosen(), self::NAME, $log );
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

		$show = static fn( array $list ): array => Picks::Categories->names( $list, self::NAME, new TransferLog() );
		return SectionChange::whole( self::NAME, $this->perishables->chosen(), $ids, $this->save( ... ), $show );
	}

	/** @param list<int> $ids In ascending order. */
	private function save( array $ids ): bool {
		$this->perishables->choose( $ids );
		return $this->perishables->chosen() === $ids;
	}
}
