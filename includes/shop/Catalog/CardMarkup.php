<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

/**
 * The HTML behind a Card's methods, which the storefront makes.
 *
 * @internal
 */
interface CardMarkup {
	/** @param Card<object> $card */
	public function classes( Card $card ): string;

	/** @param Card<object> $card */
	public function images( Card $card, bool $with_hover ): string;

	/** @param Card<object> $card */
	public function price( Card $card ): string;

	/** @param Card<object> $card */
	public function lowest_price( Card $card, bool $is_wanted ): string;

	/** @param Card<object> $card */
	public function rating( Card $card ): string;

	/** @param Card<object> $card */
	public function button( Card $card ): string;

	/** @return array{string, string} */
	public function around_button(): array;
}
