<?php
declare(strict_types=1);

namespace Vitrin\Campaign;

use Vitrin\Http\NoCache;
use Vitrin\Time\Clock;
use WP_REST_Response;

/**
 * Lets a page that is cached, or left open, start a campaign on time. The browser asks for the server's time, and at
 * the start fetches the page again and takes the block from it. A REST route could not do that: only the page's own
 * request finds the block wherever it is, with the visitor's language and rights.
 *
 * @internal
 */
final class CampaignDelivery {
	/**
	 * Added to the page's address, with the start time as its value. No cache has that address from before the start.
	 */
	public const PARAM = 'vitrin-campaign';

	public function register(): void {
		add_action( 'rest_api_init', [ $this, 'register_route' ] );
		add_action( 'template_redirect', [ $this, 'prepare_page' ], 0 );
	}

	public static function clock_url(): string {
		return wp_make_link_relative( rest_url( 'vitrin/v1/time' ) );
	}

	public function register_route(): void {
		register_rest_route(
			'vitrin/v1',
			'/time',
			[
				// The storefront posts, because some caches keep every answer to a GET.
				'methods'             => [ 'GET', 'POST' ],
				'permission_callback' => '__return_true',
				'callback'            => static fn(): WP_REST_Response => new WP_REST_Response(
					[ 'now' => Clock::now() * 1000 + intdiv( gettimeofday()['usec'], 1000 ) ],
					200,
					[ 'Cache-Control' => 'no-store' ]
				),
			]
		);
	}

	public function prepare_page(): void {
		$starts = $_GET[ self::PARAM ] ?? null; // phpcs:ignore WordPress.Security -- It is only compared.
		if ( null === $starts ) {
			return;
		}

		header( 'X-Robots-Tag: noindex' );
		// Marks a true answer. Without the mark, the browser got a maintenance page or a cached copy, and tries again.
		add_action( 'wp_head', static fn() => printf( '<meta name="%s" content="1">', esc_attr( self::PARAM ) ) );
		if ( (int) $starts > Clock::now() ) {
			NoCache::mark();
		}
	}
}
