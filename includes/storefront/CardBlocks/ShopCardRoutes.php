<?php
declare(strict_types=1);

namespace Vitrin\CardBlocks;

use WP_Block_Patterns_Registry;
use WP_Error;
use WP_REST_Request;

/**
 * For the editor: `vitrin/v1/card` reads and saves the shop's card, and `card/preview` renders a grid with its inner
 * blocks, which WordPress's own route for previews leaves out.
 *
 * @internal
 */
final class ShopCardRoutes {
	/** The block type of the patterns that are offered as designs to start from. */
	public const STARTERS = 'vitrin/product-grid/card';

	public function register(): void {
		add_action( 'rest_api_init', [ $this, 'register_routes' ] );
	}

	public function register_routes(): void {
		$may_edit = static fn(): bool => current_user_can( 'edit_posts' ) || self::may_change();
		$args     = [ 'content' => CardEdits::SCHEMA + [ 'required' => true ] ];
		register_rest_route(
			'vitrin/v1',
			'/card',
			[
				[
					'methods'             => 'GET',
					'callback'            => self::describe( ... ),
					'permission_callback' => $may_edit,
				],
				[
					'methods'             => 'POST, PUT',
					'callback'            => self::save( ... ),
					'permission_callback' => self::may_change( ... ),
					'args'                => $args,
				],
			]
		);
		register_rest_route(
			'vitrin/v1',
			'/card/preview',
			[
				'methods'             => 'POST',
				'callback'            => self::preview( ... ),
				'permission_callback' => $may_edit,
				'args'                => $args,
			]
		);
	}

	private static function may_change(): bool {
		return current_user_can( 'edit_theme_options' );
	}

	/** @return array<string, mixed> */
	private static function describe(): array {
		$starters = array_filter(
			WP_Block_Patterns_Registry::get_instance()->get_all_registered(),
			static fn( array $pattern ): bool =>
				in_array( self::STARTERS, (array) ( $pattern['blockTypes'] ?? [] ), true )
		);

		return [
			'content'   => CardDesigns::stored(),
			'mayChange' => self::may_change(),
			'starters'  => array_map(
				static fn( array $pattern ): array => wp_array_slice_assoc( $pattern, [ 'title', 'content' ] ),
				array_values( $starters )
			),
		];
	}

	/** @return array<string, mixed>|WP_Error */
	private static function save( WP_REST_Request $request ): array|WP_Error {
		$content = self::content( $request );
		$fault   = CardEdits::fault( $content );
		if ( $fault ) {
			return new WP_Error( 'vitrin_invalid_card', $fault, [ 'status' => 400 ] );
		}
		if ( ! CardEdits::save( $content ) ) {
			$message = __( 'Nothing was saved: the database refused the change.', 'vitrin' );
			return new WP_Error( 'vitrin_card_failed', $message, [ 'status' => 500 ] );
		}
		return self::describe();
	}

	/** @return array{html: string, css: string} */
	private static function preview( WP_REST_Request $request ): array {
		$is_grid = static fn( array $block ): bool => 'vitrin/product-grid' === $block['blockName'];
		$grid    = current( array_filter( parse_blocks( self::content( $request ) ), $is_grid ) );
		$html    = $grid ? render_block( $grid ) : '';

		return compact( 'html' ) + [ 'css' => wp_style_engine_get_stylesheet_from_context( 'block-supports' ) ];
	}

	/** Filtered as a post's content would be for this user. */
	private static function content( WP_REST_Request $request ): string {
		$content = trim( (string) $request['content'] );

		return current_user_can( 'unfiltered_html' ) ? $content : wp_kses_post( $content );
	}
}
