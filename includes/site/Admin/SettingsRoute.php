<?php
declare(strict_types=1);

namespace Vitrin\Admin;

use Vitrin\Settings\Settings;
use Vitrin\Settings\SettingsSchema;
use WP_Error;
use WP_REST_Request;

/**
 * `GET` and `PUT vitrin/v1/settings`. Core's settings route is closed to shop managers.
 *
 * @internal
 */
final class SettingsRoute {
	public function __construct( private readonly Settings $settings ) {}

	public function register(): void {
		add_action( 'rest_api_init', [ $this, 'register_route' ] );
	}

	public function register_route(): void {
		$may = static fn(): bool => current_user_can( Settings::capability() );
		register_rest_route(
			'vitrin/v1',
			'/settings',
			[
				[
					'methods'             => 'GET',
					'callback'            => fn(): array => $this->settings->all(),
					'permission_callback' => $may,
				],
				[
					'methods'             => 'POST, PUT, PATCH',
					'callback'            => [ $this, 'update' ],
					'permission_callback' => $may,
				],
				'schema' => static fn(): array => [
					'title'      => 'vitrin-settings',
					'type'       => 'object',
					'properties' => SettingsSchema::FIELDS,
				],
			]
		);
	}

	/** @return array<string, bool|int|string|list<string>>|WP_Error */
	public function update( WP_REST_Request $request ): array|WP_Error {
		$changes = $request->is_json_content_type() ? $request->get_json_params() : $request->get_body_params();
		return $this->settings->update( (array) $changes ) ?? $this->settings->all();
	}
}
