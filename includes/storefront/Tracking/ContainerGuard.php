<?php
declare(strict_types=1);

namespace Vitrin\Tracking;

use Vitrin\Settings\Settings;

/**
 * A tag manager's container runs any script that its owner likes. A network lets its sites' administrators add none,
 * since a script in one site can act as whoever visits it, in all of them.
 *
 * @internal
 */
final class ContainerGuard {
	public function register(): void {
		add_filter( Settings::FAULT . 'tracking_container', [ $this, 'refuse' ], 10, 2 );
	}

	/** WP-CLI has no user, and is not refused. */
	public function refuse( string $none, mixed $container ): string {
		$is_limited = is_multisite()
			&& is_user_logged_in()
			&& ! current_user_can( 'unfiltered_html' )
			&& ! current_user_can( 'manage_network_options' );

		return $is_limited && '' !== $container
			? __( 'A tag manager can run any script, so only the network’s administrator can enter its container.', 'vitrin' )
			: $none;
	}
}
