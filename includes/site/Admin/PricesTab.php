<?php
declare(strict_types=1);

namespace Vitrin\Admin;

/**
 * A page of the screen "Reduced prices".
 *
 * @internal
 */
interface PricesTab {
	public function title(): string;

	public function render(): void;
}
