<?php
declare(strict_types=1);

namespace Vitrin\Search;

use RuntimeException;

/** The index cannot answer, which is not the same as finding nothing. */
final class Unreadable extends RuntimeException {
	/** @param bool $is_damaged Otherwise the database refused, and the next query may go well. */
	public function __construct( public readonly bool $is_damaged ) {
		parent::__construct( __( 'The search index could not be read.', 'vitrin' ) );
	}
}
