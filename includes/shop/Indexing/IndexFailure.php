<?php
declare(strict_types=1);

namespace Vitrin\Indexing;

use RuntimeException;

/**
 * A read or write for the index failed. That is never the same as "there are no products".
 *
 * @internal
 */
final class IndexFailure extends RuntimeException {
	/**
	 * @param bool $is_damaged The index lacks something. Otherwise the database refused, and the next try may go well.
	 */
	public function __construct( public readonly bool $is_damaged = false ) {
		parent::__construct( __( 'The product index could not be read from the database, or written to it.', 'vitrin' ) );
	}
}
