<?php
declare(strict_types=1);

namespace Vitrin\Blocks;

use Vitrin\Wiring\Subject;
use Vitrin\Wiring\SubjectWithBlocks;

/**
 * Registering blocks, and reading their attributes and shortcodes.
 *
 * @internal
 */
final class BlocksSubject implements Subject {
	/** @param array<Subject> $subjects Those that run on this site. */
	public function __construct( private readonly array $subjects ) {}

	public function register(): void {
		$with_blocks = array_filter(
			$this->subjects,
			static fn( Subject $it ): bool => $it instanceof SubjectWithBlocks
		);

		( new BlockRegistrar( $with_blocks ) )->register();
	}
}
