<?php
declare(strict_types=1);

namespace Vitrin\SearchBox;

use Vitrin\Http\Address;
use Vitrin\Search\Query;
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
		$may  = static fn(): bool => current_user_can( Settings::capability() );
		$ids  = [
			'type'     => 'array',
			'maxItems' => SearchRules::MOST_PRODUCTS,
			'items'    => [
				'type'    => 'integer',
				'minimum' => 1,
			],
		];
		$text = static fn( int $longest ): array => [
			'type'      => 'string',
			'maxLength' => $longest,
		];
		$rule = [
			'type'       => 'object',
			'required'   => [ 'query' ],
			'properties' => [
				'query'  => $text( Query::LIMIT ),
				'pinned' => $ids,
				'buried' => $ids,
				'url'    => $text( 500 ),
			],
		];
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
					'args'                => [
						'rules' => [
							'type'     => 'array',
							'items'    => $rule,
							'maxItems' => SearchRules::MOST_RULES,
							'required' => true,
						],
					],
				],
			]
		);
	}

	/** @return array{rules: list<Rule>}|WP_Error */
	private function save( WP_REST_Request $request ): array|WP_Error {
		[ $rules, $taken ] = [ [], [] ];
		foreach ( array_map( self::tidy( ... ), (array) $request['rules'] ) as $rule ) {
			if ( ! array_filter( $rule ) ) {
				continue;
			}
			$fault = self::fault( $rule, $taken );
			if ( $fault ) {
				return new WP_Error(
					'vitrin_invalid_rule',
					__( 'Nothing was saved.', 'vitrin' ) . " $fault",
					[ 'status' => 400 ]
				);
			}
			$rules[] = $rule;
			$taken   = [ ...$taken, ...SearchRules::keys( $rule['query'] ) ];
		}
		if ( SearchRules::all() !== $rules && ! update_option( SearchRules::OPTION, $rules, true ) ) {
			$message = __( 'Nothing was saved: the database refused the change.', 'vitrin' );
			return new WP_Error( 'vitrin_rules_failed', $message, [ 'status' => 500 ] );
		}
		return compact( 'rules' );
	}

	/**
	 * @param array<string, mixed> $given
	 * @return Rule
	 */
	private static function tidy( array $given ): array {
		$url = trim( (string) ( $given['url'] ?? '' ) );
		// "returns" and "example.com/returns" are as good as a whole address.
		$url = (string) preg_replace(
			'#^' . preg_quote( (string) wp_parse_url( home_url(), PHP_URL_HOST ), '#' ) . '(?=/|$)#i',
			'',
			$url
		);
		return [
			'query'  => trim( (string) $given['query'] ),
			'pinned' => array_values( array_unique( array_map( 'intval', (array) ( $given['pinned'] ?? [] ) ) ) ),
			'buried' => array_values( array_unique( array_map( 'intval', (array) ( $given['buried'] ?? [] ) ) ) ),
			'url'    => preg_match( '#^($|/|[^/]*[:.])#', $url ) ? $url : wp_make_link_relative( home_url( "/$url" ) ),
		];
	}

	/**
	 * @param Rule         $rule
	 * @param list<string> $taken The queries of the rules before it.
	 */
	private static function fault( array $rule, array $taken ): ?string {
		$keys    = SearchRules::keys( $rule['query'] );
		$is_ours = preg_match( '#^(/|https?://)#i', $rule['url'] ) && '' !== wp_validate_redirect( $rule['url'] );
		$fault   = match ( true ) {
			! $keys => __( 'A rule needs the words that a shopper searches for.', 'vitrin' ),
			(bool) array_intersect( $keys, $taken ) =>
				/* translators: %s: a search. */
				__( 'There are two rules for “%s”.', 'vitrin' ),
			(bool) array_intersect( $rule['pinned'], $rule['buried'] ) =>
				/* translators: %s: a search. */
				__( 'The rule for “%s” puts a product both first and last.', 'vitrin' ),
			'' !== $rule['url'] && ! $is_ours =>
				/* translators: %s: a search. */
				__( 'The rule for “%s” must lead to an address on this site.', 'vitrin' ),
			isset( Address::of( $rule['url'] )->params['s'] ) =>
				/* translators: %s: a search. */
				__( 'The rule for “%s” leads to another search. Use a synonym for that.', 'vitrin' ),
			default => null,
		};
		return $fault ? sprintf( $fault, $rule['query'] ) : null;
	}
}
