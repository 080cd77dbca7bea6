<?php
declare(strict_types=1);

namespace Vitrin\Transfer;

/**
 * One key of the exported file.
 *
 * @internal
 */
interface Section {
	public function export( TransferLog $log ): mixed;

	/**
	 * Checks what a file holds, and changes nothing.
	 *
	 * @return SectionChange|null Null if the site is as the file says. With a fault in the log, it must not be made.
	 */
	public function plan( mixed $given, TransferLog $log ): ?SectionChange;
}
