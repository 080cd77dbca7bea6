<?php
declare(strict_types=1);

namespace Vitrin\Campaign;

use Vitrin\Http\NoCache;
use Vitrin\Time\Clock;
use WP_REST_Response;

/**
 * What a page that is cached, or left open, needs to start a campaign: the server's time, and then itself once more.
 * Only the page's own request can find a block wherever it is, with the visitor's language and rights.
 */
final class CampaignDelivery {
	/** Its value is the start. That makes it an address that no cache has seen before then, and that any may keep afterwards. */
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
		// The browser can then tell a campaign that is gone from a maintenance page, or a cache that ignores the query.
		add_action( 'wp_head', static fn() => printf( '<meta name="%s" content="1">', esc_attr( self::PARAM ) ) );
		if ( (int) $starts > Clock::now() ) {
			NoCache::mark();
		}
	}
}
