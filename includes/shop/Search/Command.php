<?php
declare(strict_types=1);

namespace Vitrin\Search;

use RuntimeException;
use WP_CLI;

/** Manages Vitrin's search index. */
final class Command {
	public function __construct( private readonly State $state, private readonly Builder $builder, private readonly Upkeep $upkeep ) {}

	public function register(): void {
		if ( defined( 'WP_CLI' ) && class_exists( WP_CLI::class ) ) {
			WP_CLI::add_command( 'vitrin search rebuild', [ $this, 'rebuild' ] );
			WP_CLI::add_command( 'vitrin search status', [ $this, 'status' ] );
		}
	}

	/**
	 * Builds the search index anew. The old one serves meanwhile.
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
		if ( empty( $options['resume'] ) || ! $this->state->get()['building'] ) {
			$this->upkeep->rebuild();
		}

		try {
			while ( $this->builder->step() ) {
				$this->status();
			}
		} catch ( RuntimeException $error ) {
			WP_CLI::error( $error->getMessage() );
		}
		WP_CLI::success( "Indexed {$this->state->get()['products']} products." );
	}

	/** Says whether the index is ready, and how far a build has come. */
	public function status(): void {
		[ 'serving' => $serving, 'products' => $products, 'building' => $build ] = $this->state->get();

		WP_CLI::log( ( $serving ? "Serving $products products." : 'No index yet.' ) . ( $build ? " Building: {$build['done']} of {$build['total']}." : '' ) );
	}
}
