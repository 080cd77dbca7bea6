<?php
declare(strict_types=1);

namespace Vitrin\Safety;

use Vitrin\ProductFields\FieldChanges;

/**
 * Tells page caches when a file that is a safety document is renamed or deleted.
 *
 * @internal
 */
final class DocumentChanges {
	public function register(): void {
		add_action( 'edit_attachment', [ $this, 'notice' ] );
		add_action( 'delete_attachment', [ $this, 'notice' ] );
	}

	public function notice( int $id ): void {
		global $wpdb;

		$lists = $wpdb->get_col(
			$wpdb->prepare(
				"SELECT meta_value FROM $wpdb->postmeta
				WHERE meta_key IN ( '_vitrin_documents', '_safety_attachment_ids' ) AND meta_value LIKE %s
				UNION SELECT meta_value FROM $wpdb->termmeta
				WHERE meta_key = '_vitrin_documents' AND meta_value LIKE %s",
				"%$id%",
				"%$id%"
			)
		);
		if ( preg_grep( "/\\b$id\\b/", $lists ) ) {
			FieldChanges::announce();
		}
	}
}
