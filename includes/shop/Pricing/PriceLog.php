<?php
declare(strict_types=1);

namespace Vitrin\Pricing;

/**
 * The prices that another plugin has stored. It need not be active.
 *
 * @internal
 */
interface PriceLog {
	public function name(): string;

	/** A sentence for the owner about the changes that the plugin does not log. */
	public function blind_spot(): string;

	public function has_data(): bool;

	/**
	 * @param array<int, PriceTerms> $terms What each product or variation costs today.
	 * @return array<int, array<int, LoggedPrice>>|null By product or variation, then by Unix time, in any order. Null
	 *         if the database could not be read.
	 */
	public function read( array $terms ): ?array;
}
