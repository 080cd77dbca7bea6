<?php
declare(strict_types=1);

namespace Vitrin\Search;

use Vitrin\Indexing\ProductRecord;
use Vitrin\Markup\PlainText;

/**
 * A product's searchable texts, in the pieces that a page shows them in, since those are what gets translated.
 *
 * @internal
 */
final class ProductTexts {
	private const TAXONOMIES = [
		'product_brand' => 60,
		'product_cat'   => 50,
		'product_tag'   => 40,
	];
	private const ATTRIBUTE  = 35;
	private const EXCERPT    = 15;

	/** Of the short description, in characters. */
	private const EXCERPT_LENGTH = 1000;

	public readonly string $title;

	/** @var list<array{string, int}> All but the title, each as plain text with its weight. */
	public array $others = [];

	public function __construct( ProductRecord $record ) {
		$this->title = PlainText::title( $record->post['title'] );

		foreach ( self::TAXONOMIES as $taxonomy => $weight ) {
			$this->add( array_column( $record->terms[ $taxonomy ] ?? [], 'name' ), $weight );
		}
		$this->add( array_column( $record->ancestors['product_cat'] ?? [], 'name' ), self::ATTRIBUTE );
		$this->add_attributes( $record );
		$this->add( self::pieces( $record->post['excerpt'], self::EXCERPT_LENGTH ), self::EXCERPT );
	}

	/** @return list<string> */
	public function all(): array {
		return [ $this->title, ...array_column( $this->others, 0 ) ];
	}

	/** Skips attributes that are neither visible nor used for variations, which may be the shop's private notes. */
	private function add_attributes( ProductRecord $record ): void {
		foreach ( $record->attributes() as $attribute ) {
			if ( ! empty( $attribute['is_visible'] ) || ! empty( $attribute['is_variation'] ) ) {
				$values = empty( $attribute['is_taxonomy'] )
					? explode( '|', $attribute['value'] ?? '' )
					: array_column( $record->terms[ $attribute['name'] ] ?? [], 'name' );
				$this->add( $values, self::ATTRIBUTE );
			}
		}
	}

	/** @return list<string> What stands between tags and line breaks, up to about so many characters. */
	private static function pieces( string $html, int $most ): array {
		$text = wp_strip_all_tags( strip_shortcodes( str_replace( '<', "\n<", $html ) ) );
		return explode( "\n", mb_substr( $text, 0, $most ) );
	}

	/** @param array<string> $texts */
	private function add( array $texts, int $weight ): void {
		foreach ( array_diff( array_map( 'trim', $texts ), [ '' ] ) as $text ) {
			$this->others[] = [ PlainText::title( $text ), $weight ];
		}
	}
}
