<?php
declare(strict_types=1);

namespace Vitrin\Demo;

// Adds generated products to the demo shop. Usage: npm run shop -- seed N

require_once __DIR__ . '/autoload.php';

/** @var list<string> $args */
( new Generator( new Photos() ) )->add(
	(int) $args[0],
	static fn( int $done ) => printf( "  %d of %d\n", (int) $done, (int) $args[0] )
);
PastPrices::invent();
Indexes::build();
