<?php
declare(strict_types=1);

namespace Vitrin\ProductFields;

/**
 * What a field holds, which decides its control and its form in CSV and REST.
 *
 * @internal
 */
enum FieldKind {
	case Line;
	case Lines;
	case Amount;
	case Country;
	case Documents;
}
