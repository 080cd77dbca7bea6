<?php
declare(strict_types=1);

namespace Vitrin\SearchBox;

use Vitrin\Search\SearchRules;
use Vitrin\Settings\Settings;
use WP_Error;
use WP_REST_Request;

/**
 * `GET` and `PUT vitrin/v1/search-rules`: the owner's pins, buried products and redirects.
 *
 * @phpstan-import-type Rule from SearchRules
 *
 * @internal
 */
final class RulesRoute {
	public function register(): void {
		add_action( 'rest_api_init', [ $this, 'register_route' ] );
	}

	public function register_route(): void {
		$may = static fn(): bool => current_user_can( Settings::capability() );
		register_rest_route(
			'vitrin/v1',
			'/search-rules',
			[
				[
					'methods'             => 'GET',
					'callback'            => static fn(): array => [ 'rules' => SearchRules::all() ],
					'permission_callback' => $may,
				],
				[
					'methods'             => 'POST, PUT',
					'callback'            => $this->save( ... ),
					'permission_callback' => $may,
					'args'                => [ 'rules' => RuleEdits::schema() + [ 'required' => true ] ],
				],
			]
		);
	}

	/** @return array{rules: list<Rule>}|WP_Error */
	private function save( WP_REST_Request $request ): array|WP_Error {
		$rules = RuleEdits::tidy_all( (array) $request['rules'] );
		foreach ( RuleEdits::faults( $rules ) as $fault ) {
			$message = __( 'Nothing was saved.', 'vitrin' ) . " $fault";
			return new WP_Error( 'vitrin_invalid_rule', $message, [ 'status' => 400 ] );
		}
		if ( ! RuleEdits::save( $rules ) ) {
			$message = __( 'Nothing was saved: the database refused the change.', 'vitrin' );
			return new WP_Error( 'vitrin_rules_failed', $message, [ 'status' => 500 ] );
		}
		return compact( 'rules' );
	}
}
