<?php
declare(strict_types=1);

namespace Vitrin\Patterns;

/**
 * Writes blocks as the editor saves them. Texts are escaped here.
 *
 * @internal
 */
final class BlockWriter {
	/** Translucent, so that it suits a light and a dark theme alike. */
	public const TINT = [ 'color' => [ 'background' => '#a08a6424' ] ];
	public const ROOM = 'clamp(3rem, 6vw, 6rem)';

	/** A focal point in the upper part of a picture, where faces tend to be. */
	private const UPPER = [
		'x' => 0.5,
		'y' => 0.25,
	];

	public static function out( string ...$blocks ): void {
		// phpcs:ignore WordPress.Security.EscapeOutput -- Made by the methods below.
		echo implode( "\n\n", $blocks ), "\n";
	}

	/** @param array<string, mixed> $attributes */
	public static function block( string $name, array $attributes = [], string ...$inner ): string {
		return get_comment_delimited_block_content( $name, $attributes, implode( "\n\n", $inner ) );
	}

	/**
	 * One of Vitrin's lists, at the theme's wide width and with room above.
	 *
	 * @param array<string, mixed> $attributes
	 */
	public static function row( string $name, array $attributes ): string {
		return self::block( "vitrin/$name", $attributes + self::wide() );
	}

	/** @return array<string, mixed> */
	public static function wide(): array {
		return [
			'align' => 'wide',
			'style' => [ 'spacing' => [ 'margin' => [ 'top' => self::ROOM ] ] ],
		];
	}

	/** A tinted band from edge to edge, with its content in the middle. */
	public static function band( string ...$inner ): string {
		$spacing = [
			'padding'  => array_fill_keys( [ 'top', 'bottom' ], self::ROOM ),
			'blockGap' => '1.75rem',
		];
		return self::box(
			'group',
			[
				'align'  => 'full',
				'style'  => self::TINT + compact( 'spacing' ),
				'layout' => [ 'type' => 'constrained' ],
			],
			...$inner
		);
	}

	public static function stack( string $padding, string ...$inner ): string {
		$spacing = [
			'padding'  => array_fill_keys( [ 'top', 'right', 'bottom', 'left' ], $padding ),
			'blockGap' => '1.25rem',
		];
		return self::box( 'group', [ 'style' => compact( 'spacing' ) ], ...$inner );
	}

	/** Icons side by side. */
	public static function icons( string $justify, string ...$inner ): string {
		return self::box(
			'group',
			[
				'style'  => [ 'spacing' => [ 'blockGap' => '0' ] ],
				'layout' => [
					'type'           => 'flex',
					'flexWrap'       => 'nowrap',
					'justifyContent' => $justify,
				],
			],
			...$inner
		);
	}

	public static function column( int $percent, string $inner, string $alignment = 'center' ): string {
		return self::box(
			'column',
			[
				'verticalAlignment' => $alignment,
				'width'             => "$percent%",
			],
			$inner
		);
	}

	/**
	 * @param 'group'|'columns'|'column' $name
	 * @param array<string, mixed>       $attributes
	 */
	public static function box( string $name, array $attributes, string ...$inner ): string {
		$classes = [
			"wp-block-$name",
			isset( $attributes['align'] ) ? "align{$attributes['align']}" : '',
			isset( $attributes['verticalAlignment'] ) ? "is-vertically-aligned-{$attributes['verticalAlignment']}" : '',
			isset( $attributes['style']['color']['background'] ) ? 'has-background' : '',
		];
		return self::element( $name, $attributes, 'div', $classes, implode( "\n\n", $inner ) );
	}

	/** A row's heading, for a block that has none of its own. */
	public static function row_heading( string $text ): string {
		return self::element( 'heading', self::wide(), 'h2', [ 'wp-block-heading', 'alignwide' ], esc_html( $text ) );
	}

	public static function heading( string $text, int $level, string $size, bool $is_centred = false ): string {
		$typography = [
			'fontSize'   => $size,
			'lineHeight' => '1.08',
		] + ( $is_centred ? [ 'textAlign' => 'center' ] : [] );
		return self::element(
			'heading',
			[
				'level' => $level,
				'style' => compact( 'typography' ),
			],
			"h$level",
			[ 'wp-block-heading', $is_centred ? 'has-text-align-center' : '' ],
			esc_html( $text )
		);
	}

	public static function text( string $text, bool $is_centred = false, string $link = '' ): string {
		return self::element(
			'paragraph',
			$is_centred ? [ 'style' => [ 'typography' => [ 'textAlign' => 'center' ] ] ] : [],
			'p',
			[ $is_centred ? 'has-text-align-center' : '' ],
			'' === $link ? esc_html( $text ) : sprintf( '<a href="%s">%s</a>', esc_url( $link ), esc_html( $text ) )
		);
	}

	public static function button( string $label, string $url, bool $is_centred = false, string $look = '' ): string {
		$class  = '' === $look ? [] : [ 'className' => "is-style-$look" ];
		$link   = sprintf(
			'<a class="wp-block-button__link wp-element-button" href="%s">%s</a>',
			esc_url( $url ),
			esc_html( $label )
		);
		$layout = [
			'type'           => 'flex',
			'justifyContent' => $is_centred ? 'center' : 'left',
		];
		return self::element(
			'buttons',
			compact( 'layout' ),
			'div',
			[ 'wp-block-buttons' ],
			self::element( 'button', $class, 'div', [ 'wp-block-button', ...array_values( $class ) ], $link )
		);
	}

	/** Without a picture, the editor shows its placeholder and the page nothing. */
	public static function picture( int $id, string $ratio ): string {
		if ( ! $id ) {
			return self::element( 'image', [], 'figure', [ 'wp-block-image' ], '<img alt=""/>' );
		}
		return self::block(
			'core/image',
			[
				'id'          => $id,
				'width'       => '100%',
				'aspectRatio' => $ratio,
				'scale'       => 'cover',
				'sizeSlug'    => 'full',
			],
			sprintf(
				'<figure class="wp-block-image size-full is-resized"><img src="%s" alt="%s" class="wp-image-%d" style="aspect-ratio:%s;object-fit:cover;width:100%%"/></figure>',
				esc_url( self::address( $id ) ),
				esc_attr( (string) get_post_meta( $id, '_wp_attachment_image_alt', true ) ),
				$id,
				esc_attr( $ratio )
			)
		);
	}

	/** White text over a darkened picture. */
	public static function cover( int $id, string ...$inner ): string {
		$image = $id
			? sprintf(
				'<img class="wp-block-cover__image-background wp-image-%d" alt="" src="%s" style="object-position:50%% 25%%" data-object-fit="cover" data-object-position="50%% 25%%"/>',
				$id,
				esc_url( self::address( $id ) )
			)
			: '';
		return self::block(
			'core/cover',
			array_filter(
				[
					'url'                => $id ? self::address( $id ) : '',
					'id'                 => $id,
					'dimRatio'           => $id ? 50 : 100,
					'customOverlayColor' => '#14110d',
					'isUserOverlayColor' => true,
					'focalPoint'         => $id ? self::UPPER : null,
					'minHeight'          => 78,
					'minHeightUnit'      => 'vh',
					'align'              => 'full',
					'layout'             => [ 'type' => 'constrained' ],
				]
			),
			sprintf(
				'<div class="wp-block-cover alignfull" style="min-height:78vh">%s<span aria-hidden="true" class="wp-block-cover__background %shas-background-dim" style="background-color:#14110d"></span><div class="wp-block-cover__inner-container">%s</div></div>',
				$image,
				$id ? '' : 'has-background-dim-100 ',
				implode( "\n\n", $inner )
			)
		);
	}

	/** Relative where the picture is on this site, so that the page outlives a change of address. */
	private static function address( int $id ): string {
		$url = (string) wp_get_attachment_url( $id );
		return str_starts_with( $url, home_url( '/' ) ) ? wp_make_link_relative( $url ) : $url;
	}

	/**
	 * @param array<string, mixed> $attributes
	 * @param list<string>         $classes
	 */
	private static function element(
		string $name,
		array $attributes,
		string $tag,
		array $classes,
		string $inner,
	): string {
		$style = ( wp_style_engine_get_styles( $attributes['style'] ?? [] )['css'] ?? '' )
			. ( isset( $attributes['width'] ) ? "flex-basis:{$attributes['width']}" : '' );
		$class = implode( ' ', array_filter( $classes ) );
		$open  = $tag . ( '' === $class ? '' : ' class="' . esc_attr( $class ) . '"' )
			. ( '' === $style ? '' : ' style="' . esc_attr( rtrim( $style, ';' ) ) . '"' );

		return self::block( "core/$name", $attributes, "<$open>$inner</$tag>" );
	}
}
