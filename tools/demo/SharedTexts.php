<?php
declare(strict_types=1);

namespace Vitrin\Demo;

use Vitrin\SharedContent\Assignment;
use Vitrin\SharedContent\ContentType;

/** A size guide and a care tab for the collection's clothes. */
final class SharedTexts {
	private const SIZES = [
		[ 'Size', 'Chest', 'Waist', 'Hip' ],
		[ 'Small', '88–94', '74–80', '90–96' ],
		[ 'Medium', '95–101', '81–87', '97–103' ],
		[ 'Large', '102–108', '88–94', '104–110' ],
	];

	public static function create(): void {
		// Not by category: Accessories lies under Clothing, and has a camera and bicycles.
		$clothes = [
			'products' => wc_get_products(
				[
					'type'   => 'variable',
					'tag'    => [ 'studio' ],
					'return' => 'ids',
				]
			),
		];

		self::add(
			'Clothing sizes',
			self::paragraph( 'Sample measurements for this demo shop, in centimetres.' ) . self::table(),
			[ 'kind' => Assignment::GUIDE ] + $clothes
		);
		self::add(
			'Care',
			self::paragraph( 'Air it often, wash it cold and dry it flat. This text is shared by the demo’s clothes.' ),
			[ 'kind' => Assignment::TAB ] + $clothes
		);
	}

	/** @param array<string, mixed> $assignment */
	private static function add( string $title, string $content, array $assignment ): void {
		wp_insert_post(
			[
				'post_type'    => ContentType::NAME,
				'post_status'  => 'publish',
				'post_title'   => $title,
				'post_content' => $content,
				'meta_input'   => [ Assignment::META => $assignment ],
			]
		);
	}

	private static function paragraph( string $text ): string {
		return "<!-- wp:paragraph --><p>$text</p><!-- /wp:paragraph -->";
	}

	private static function table(): string {
		$row  = static fn( array $cells, string $tag = 'td' ): string =>
			"<tr><$tag>" . implode( "</$tag><$tag>", $cells ) . "</$tag></tr>";
		$head = $row( self::SIZES[0], 'th' );
		$body = implode( '', array_map( $row, array_slice( self::SIZES, 1 ) ) );

		return '<!-- wp:table --><figure class="wp-block-table"><table class="has-fixed-layout">'
			. "<thead>$head</thead><tbody>$body</tbody></table></figure><!-- /wp:table -->";
	}
}
