<?php
declare(strict_types=1);

namespace Vitrin\Indexing;

use WP_CLI;

/**
 * Manages Vitrin's product index.
 *
 * @internal
 */
final class IndexCommand {
	public function __construct( private readonly IndexStatus $index ) {}

	public function register(): void {
		if ( defined( 'WP_CLI' ) && class_exists( WP_CLI::class ) ) {
			WP_CLI::add_command( 'vitrin search rebuild', [ $this, 'rebuild' ] );
			WP_CLI::add_command( 'vitrin search status', [ $this, 'status' ] );
		}
	}

	/**
	 * Builds the index of search and filters anew. The old one serves meanwhile.
	 *
	 * ## OPTIONS
	 *
	 * [--resume]
	 * : Go on with a build that was interrupted.
	 *
	 * @param list<string>        $args
	 * @param array<string, bool> $options
	 */
	public function rebuild( array $args, array $options ): void {
		if ( empty( $options['resume'] ) || ! $this->index->get()['progress'] ) {
			$this->index->rebuild();
		}

		try {
			while ( $this->index->advance() ) {
				$this->status();
			}
		} catch ( IndexFailure $failure ) {
			WP_CLI::error( $failure->getMessage() );
		}
		WP_CLI::success( "Indexed {$this->index->get()['products']} products." );
	}

	/** Says whether the index is ready, and how far a build has come. */
	public function status(): void {
		[ 'isReady' => $is_ready, 'products' => $products, 'progress' => $build ] = $this->index->get();

		WP_CLI::log(
			( $is_ready ? "Serving $products products." : 'No index yet.' )
			. ( $build ? " Building: {$build['done']} of {$build['total']}." : '' )
		);
	}
}
