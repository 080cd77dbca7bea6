<?php
declare(strict_types=1);

namespace Vitrin\ProductFields;

use Exception;

/**
 * Why a value is not taken, as plain text for whoever typed it.
 *
 * @internal
 */
final class Refusal extends Exception {}
