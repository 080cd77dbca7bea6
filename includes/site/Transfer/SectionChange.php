<?php
declare(strict_types=1);

namespace Vitrin\Transfer;

use Closure;

/**
 * What an import would change in one section.
 *
 * @internal
 */
final class SectionChange {
	/**
	 * @param list<array{name: string, from: mixed, to: mixed}> $rows For the user to read.
	 * @param Closure(): bool                                   $save False if the database refuses.
	 * @param (Closure(): bool)|null                            $undo Null for the section that is saved last.
	 */
	public function __construct(
		public readonly array $rows,
		public readonly Closure $save,
		public readonly ?Closure $undo = null,
	) {}

	/**
	 * For a section that is replaced as a whole.
	 *
	 * @template T
	 * @param T                         $from
	 * @param T                         $to
	 * @param callable(T): bool         $save
	 * @param (callable(T): mixed)|null $show Gives a value in the form that it has in the file.
	 */
	public static function whole(
		string $name,
		mixed $from,
		mixed $to,
		callable $save,
		?callable $show = null,
	): ?self {
		if ( $from === $to ) {
			return null;
		}
		$values = compact( 'from', 'to' );

		return new self(
			[ compact( 'name' ) + ( $show ? array_map( $show, $values ) : $values ) ],
			static fn(): bool => $save( $to ),
			static fn(): bool => $save( $from )
		);
	}
}
