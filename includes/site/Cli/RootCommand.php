<?php
declare(strict_types=1);

namespace Vitrin\Cli;

/**
 * Manages Vitrin's storefront, settings and product index.
 *
 * @internal
 */
final class RootCommand {}
