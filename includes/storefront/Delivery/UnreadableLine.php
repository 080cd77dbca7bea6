<?php
declare(strict_types=1);

namespace Vitrin\Delivery;

use RuntimeException;

/**
 * A line of the closed dates that cannot be used. The message tells the owner why.
 *
 * @internal
 */
final class UnreadableLine extends RuntimeException {}
