<?php
declare(strict_types=1);

namespace Vitrin\Cli;

use Vitrin\Indexing\IndexFailure;
use Vitrin\Indexing\IndexStatus;
use WP_CLI;
use WP_CLI\Formatter;

/**
 * Manages the product index, which search and filters use.
 *
 * @internal
 */
final class IndexCommand {
	/** @param IndexStatus|null $index Null without WooCommerce. */
	public function __construct( private readonly ?IndexStatus $index ) {}

	/**
	 * Builds the index anew. The old one serves meanwhile.
	 *
	 * ## OPTIONS
	 *
	 * [--resume]
	 * : Go on with a build that was interrupted.
	 *
	 * ## EXAMPLES
	 *
	 *     wp vitrin search rebuild
	 *
	 * @param list<string>        $args
	 * @param array<string, bool> $options
	 */
	public function rebuild( array $args, array $options ): void {
		$index = $this->index();
		if ( empty( $options['resume'] ) || ! $index->get()['progress'] ) {
			$index->rebuild();
		}

		try {
			while ( $index->advance() ) {
				WP_CLI::log( $this->sentence() );
			}
		} catch ( IndexFailure $failure ) {
			WP_CLI::error( $failure->getMessage() );
		}
		WP_CLI::success( "Indexed {$index->get()['products']} products." );
	}

	/**
	 * Says whether the index is ready, and how far a build has come.
	 *
	 * ## OPTIONS
	 *
	 * [--field=<field>]
	 * : Print one field's value.
	 *
	 * [--format=<format>]
	 * : Print the fields in this format, and not a sentence.
	 * ---
	 * options:
	 *   - table
	 *   - csv
	 *   - json
	 *   - yaml
	 * ---
	 *
	 * ## AVAILABLE FIELDS
	 *
	 * * status: ready, updating (the index serves while it is built or checked) or building (none serves yet)
	 * * products: how many the last build or daily check found
	 * * done, total: the products of the work under way, or 0
	 *
	 * ## EXAMPLES
	 *
	 *     wp vitrin search status --field=status
	 *
	 * @param list<string>          $args
	 * @param array<string, string> $options
	 */
	public function status( array $args, array $options ): void {
		if ( ! $options ) {
			WP_CLI::log( $this->sentence() );
			return;
		}
		[ 'isReady' => $is_ready, 'products' => $products, 'progress' => $build ] = $this->index()->get();

		$fields = [
			'status'   => $is_ready ? ( $build ? 'updating' : 'ready' ) : 'building',
			'products' => $products,
			'done'     => $build['done'] ?? 0,
			'total'    => $build['total'] ?? 0,
		];
		( new Formatter( $options, array_keys( $fields ) ) )->display_item( $fields );
	}

	/** It is not translated, since scripts that were written before `--format` read it. */
	private function sentence(): string {
		[ 'isReady' => $is_ready, 'products' => $products, 'progress' => $build ] = $this->index()->get();

		return ( $is_ready ? "Serving $products products." : 'No index yet.' )
			. ( $build ? " Building: {$build['done']} of {$build['total']}." : '' );
	}

	private function index(): IndexStatus {
		return $this->index ?? WP_CLI::error( __( 'This needs WooCommerce.', 'vitrin' ) );
	}
}
