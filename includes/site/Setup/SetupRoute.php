<?php
declare(strict_types=1);

namespace Vitrin\Setup;

use RuntimeException;
use Vitrin\Storage\Lock;
use WP_Error;
use WP_REST_Request;

/**
 * `GET vitrin/v1/setup` lists the parts, and `POST` takes the lists `apply` and `restore`.
 *
 * @internal
 */
final class SetupRoute {
	public function __construct(
		private readonly StorefrontSetup $storefront,
		private readonly PartPreview $preview,
	) {}

	public function register(): void {
		add_action( 'rest_api_init', [ $this, 'register_route' ] );
	}

	/** The set-up changes templates, pages and the front page, so it needs the right to do all three. */
	public static function is_allowed(): bool {
		return current_user_can( 'manage_options' )
			&& current_user_can( 'edit_theme_options' )
			&& current_user_can( 'publish_pages' );
	}

	public function register_route(): void {
		$names = [
			'type'    => 'array',
			'items'   => [
				'type' => 'string',
				'enum' => OfferedParts::NAMES,
			],
			'default' => [],
		];
		register_rest_route(
			'vitrin/v1',
			'/setup',
			[
				[
					'methods'             => 'GET',
					'callback'            => $this->status( ... ),
					'permission_callback' => self::is_allowed( ... ),
				],
				[
					'methods'             => 'POST',
					'callback'            => fn( WP_REST_Request $request ): array|WP_Error =>
						$this->change( (array) $request['apply'], (array) $request['restore'] ),
					'permission_callback' => self::is_allowed( ... ),
					'args'                => array_fill_keys( [ 'apply', 'restore' ], $names ),
				],
			]
		);
	}

	/** @return array{parts: list<array<string, string|bool>>} */
	public function status(): array {
		$this->storefront->settle_if_free();
		return [ 'parts' => array_values( array_map( $this->describe( ... ), OfferedParts::all() ) ) ];
	}

	/** @return array<string, string|bool> */
	private function describe( StorefrontPart $part ): array {
		$in_use   = $this->storefront->in_use( $part->name );
		$slot     = explode( ':', (string) array_key_first( $part->templates ) );
		$template = ClassicTemplates::TYPE === $slot[0] ? ClassicTemplates::find( $slot[1] ) : null;

		return [
			'name'            => $part->name,
			'title'           => $part->title,
			'description'     => $part->description,
			'obstacle'        => $part->obstacle,
			'isApplied'       => ! in_array( false, $in_use, true ),
			'isPartlyApplied' => in_array( false, $in_use, true ) && in_array( true, $in_use, true ),
			'wasApplied'      => $this->storefront->was_applied( $part->name ),
			'canRestore'      => $this->storefront->can_restore( $part->name ),
			'editUrl'         => $template ? (string) get_edit_post_link( $template, 'raw' ) : '',
			'previewUrl'      => '' === $part->obstacle ? $this->preview->url( $part ) : '',
		];
	}

	/**
	 * @param array<string> $apply   Names of parts.
	 * @param array<string> $restore
	 * @return array<string, mixed>|WP_Error
	 */
	public function change( array $apply, array $restore ): array|WP_Error {
		$parts = array_intersect_key( OfferedParts::all(), array_flip( $apply ) );
		foreach ( $parts as $part ) {
			if ( '' !== $part->obstacle ) {
				return new WP_Error( 'vitrin_unavailable', "$part->title: $part->obstacle", [ 'status' => 400 ] );
			}
		}

		$work = function () use ( $restore, $parts ): void {
			// Pages are written in the site's language, not in the one that the owner has chosen for the admin.
			$is_switched = switch_to_locale( get_locale() );
			try {
				$this->storefront->settle();
				array_map( $this->storefront->restore( ... ), $restore );
				array_map( $this->storefront->apply( ... ), array_intersect_key( OfferedParts::all(), $parts ) );
			} finally {
				if ( $is_switched ) {
					restore_previous_locale();
				}
			}
		};
		try {
			return Lock::run( StorefrontSetup::LOCK, $work )
				? $this->status()
				: new WP_Error(
					'vitrin_busy',
					__( 'The storefront is being changed already. Try again in a minute.', 'vitrin' ),
					[ 'status' => 409 ]
				);
		} catch ( RuntimeException $error ) {
			return new WP_Error(
				'vitrin_setup_failed',
				/* translators: %s: an error message. */
				sprintf( __( 'Not every part could be changed: %s', 'vitrin' ), $error->getMessage() ),
				[ 'status' => 500 ]
			);
		}
	}
}
