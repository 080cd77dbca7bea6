<?php
declare(strict_types=1);

namespace Vitrin\Classic;

use Vitrin\Blocks\Registrar;
use WP_Block_Type;
use WP_Block_Type_Registry;

/** Each block as a shortcode: `[vitrin_product_grid kind="sale" per_page="4"]`. */
final class Shortcodes {
	public function register(): void {
		// After the blocks.
		add_action( 'init', [ $this, 'add_all' ], 11 );
	}

	/** Without WooCommerce the shop's still exist, so that a page shows nothing there rather than the tag. */
	public function add_all(): void {
		foreach ( Registrar::names() as $name ) {
			add_shortcode( 'vitrin_' . strtr( $name, '-', '_' ), static fn( mixed $given, ?string $content ): string => self::render( "vitrin/$name", is_array( $given ) ? $given : [], (string) $content ) );
		}
	}

	/** @param array<int|string, string> $given */
	private static function render( string $name, array $given, string $content ): string {
		$type = WP_Block_Type_Registry::get_instance()->get_registered( $name );
		if ( ! $type ) {
			return '';
		}
		$inner = self::inner_blocks( $content );

		return render_block(
			[
				'blockName'    => $name,
				'attrs'        => self::attributes( $type, $given ),
				'innerBlocks'  => $inner,
				'innerHTML'    => '',
				'innerContent' => array_fill( 0, count( $inner ), null ),
			]
		);
	}

	/**
	 * WordPress lowers the names, so `perPage`, `per_page` and `per-page` all mean the same.
	 *
	 * @param array<int|string, string> $given
	 * @return array<string, mixed>
	 */
	private static function attributes( WP_Block_Type $type, array $given ): array {
		$names      = array_keys( (array) $type->attributes );
		$names      = array_combine( array_map( 'strtolower', $names ), $names ) + [ 'class' => 'className' ];
		$attributes = [];
		foreach ( $given as $key => $text ) {
			// A bare name switches that on.
			[ $key, $text ] = is_int( $key ) ? [ strtolower( $text ), 'true' ] : [ $key, html_entity_decode( $text, ENT_QUOTES | ENT_HTML5 ) ];
			$name           = $names[ str_replace( [ '_', '-' ], '', $key ) ] ?? '';
			$value          = match ( $type->attributes[ $name ]['type'] ?? '' ) {
				'string' => $text,
				'boolean' => filter_var( $text, FILTER_VALIDATE_BOOL, FILTER_NULL_ON_FAILURE ),
				'number' => is_numeric( $text ) && is_finite( (float) $text ) ? $text + 0 : null,
				'array' => array_map( 'trim', explode( str_contains( $text, '|' ) ? '|' : ',', $text ) ),
				default => null,
			};
			if ( null !== $value ) {
				$attributes[ $name ] = $value;
			}
		}
		return $attributes;
	}

	/**
	 * The editor has put paragraphs around the tags, whose halves end up at both ends of the content.
	 *
	 * @return list<array{blockName: null, attrs: array{}, innerBlocks: array{}, innerHTML: string, innerContent: list<string>}>
	 */
	private static function inner_blocks( string $content ): array {
		$html = do_shortcode( (string) preg_replace( '#^\s*(</p>|<br />)|(<p>|<br />)\s*$#', '', $content ) );

		return '' === trim( $html ) ? [] : [
			[
				'blockName'    => null,
				'attrs'        => [],
				'innerBlocks'  => [],
				'innerHTML'    => $html,
				'innerContent' => [ $html ],
			],
		];
	}
}
