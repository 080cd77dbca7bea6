<?php
declare(strict_types=1);

namespace Vitrin\Search;

use Vitrin\Indexing\ProductRecord;
use Vitrin\Indexing\TextMeta;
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
	private const FIELD      = 30;

	/** The weights of the two descriptions. */
	public const EXCERPT      = 15;
	private const DESCRIPTION = 8;

	/** Every weight but a title's. */
	public const WEIGHTS = [ ...self::TAXONOMIES, self::ATTRIBUTE, self::FIELD, self::EXCERPT, self::DESCRIPTION ];

	/** A filter on a description's HTML, for parts that a visitor may not see yet. */
	public const SHOWN = 'vitrin_searchable_html';

	/** Of each description and custom field, in characters. */
	private const LONGEST = 10000;

	public readonly string $title;

	/** @var list<array{string, int}> All but the title, each as plain text with its weight. */
	public array $others = [];

	/** @var list<string> The names of the values that its variations differ in. */
	public array $values = [];

	public function __construct( ProductRecord $record ) {
		$this->title = PlainText::title( $record->post['title'] );

		foreach ( self::TAXONOMIES as $taxonomy => $weight ) {
			$this->add( array_column( $record->terms[ $taxonomy ] ?? [], 'name' ), $weight );
		}
		$this->add( array_column( $record->ancestors['product_cat'] ?? [], 'name' ), self::ATTRIBUTE );
		$this->add_attributes( $record );
		foreach ( TextMeta::of( $record ) as $value ) {
			$this->add( self::pieces( $value ), self::FIELD );
		}
		$this->add( self::pieces( $record->post['excerpt'] ), self::EXCERPT );
		$this->add( self::pieces( $record->content ), self::DESCRIPTION );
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
				if ( $record->variations && ! empty( $attribute['is_variation'] ) ) {
					array_push( $this->values, ...array_map( PlainText::title( ... ), array_map( 'trim', $values ) ) );
				}
			}
		}
	}

	/** @return list<string> What stands between tags and line breaks. What a shortcode encloses stays. */
	private static function pieces( string $html ): array {
		$html = (string) apply_filters( self::SHOWN, $html ); // phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It has the prefix.
		$text = (string) preg_replace(
			[
				'#<(script|style)\b.*?(</\1>|$)|<!--.*?(-->|$)#si',
				'#</?[a-z][^<>]*+(>|$)|\[/?[a-z][\w-]*+(?:[\s/][^\[\]]*+)?\]#',
				'#https?://\S+#',
			],
			"\n",
			(string) preg_replace_callback(
				'#</?[A-Z]+\b#',
				static fn( array $tag ): string => strtolower( $tag[0] ),
				$html
			)
		);
		return explode( "\n", mb_substr( (string) preg_replace( '/\s*\n\s*/', "\n", $text ), 0, self::LONGEST ) );
	}

	/** @param array<string> $texts */
	private function add( array $texts, int $weight ): void {
		foreach ( array_diff( array_map( 'trim', $texts ), [ '' ] ) as $text ) {
			$this->others[] = [ PlainText::title( $text ), $weight ];
		}
	}
}
