<?php
declare(strict_types=1);

namespace Vitrin\Admin;

use WP_Error;

/**
 * A page of the screen "Reduced prices" that has forms.
 *
 * @internal
 */
interface PricesForm extends PricesTab {
	/**
	 * @param array<mixed> $fields What was posted, by a user who may do so.
	 * @return string|WP_Error What to tell them.
	 */
	public function save( array $fields ): string|WP_Error;
}
