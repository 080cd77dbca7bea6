<?php
declare(strict_types=1);

namespace Vitrin\Filters;

use Automattic\WooCommerce\Utilities\I18nUtil;
use Vitrin\Catalog\NumberFields;
use Vitrin\Indexing\NumberMeta;
use Vitrin\Markup\PlainText;

/**
 * A number to filter by: the price, a measure, an attribute whose values are numbers, or a custom field.
 *
 * @internal
 */
final class RangeFilter {
	public const PRICE = 'price';

	/** @var array{label: string, unit: string}|null */
	private ?array $wording = null;

	/**
	 * @param string $name As the catalogue has it: `price`, `width`, `pa_length` or a meta key.
	 * @param string $stem What follows `min_` and `max_` in an address.
	 */
	private function __construct( public readonly string $name, private readonly string $stem ) {}

	/** @return array<string, self> By their names in the block's `filters`. */
	public static function all(): array {
		$names  = array_diff( NumberFields::all(), [ self::PRICE ] );
		$taken  = array_flip( [ self::PRICE, ...$names ] );
		$ranges = [ self::PRICE => new self( self::PRICE, self::PRICE ) ];
		foreach ( $names as $name ) {
			// An attribute keeps its prefix only where another number has its name, as `width` or `price` may.
			$short = (string) preg_replace( '/^pa_/', '', $name );

			$ranges[ "range:$name" ] = new self( $name, isset( $taken[ $short ] ) ? $name : $short );
		}
		return $ranges;
	}

	/**
	 * @return list<array{name: string, label: string}> Those worth offering in the block's settings, beside the price.
	 */
	public static function for_editor(): array {
		$offered = [];
		foreach ( self::all() as $name => $range ) {
			// An attribute such as Colour has no numbers.
			if ( ! $range->is_price() && ( ! taxonomy_is_product_attribute( $range->name ) || $range->term_units() ) ) {
				$offered[] = [
					'name'  => $name,
					'label' => $range->label() . ( '' === $range->unit() ? '' : ", {$range->unit()}" ),
				];
			}
		}
		return $offered;
	}

	public function is_price(): bool {
		return self::PRICE === $this->name;
	}

	/** @return array{string, string} Of the lower and the upper limit. */
	public function params(): array {
		return [ "min_$this->stem", "max_$this->stem" ];
	}

	public function label(): string {
		return $this->wording()['label'];
	}

	/** Such as `kr` or `cm`. It may be empty. */
	public function unit(): string {
		return $this->wording()['unit'];
	}

	/** A limit as a shopper has typed it. Null if it is no number. */
	public function parse( string $text ): ?float {
		if ( '' === $text ) {
			return null;
		}
		return $this->is_price() ? TypedNumber::parse( $text ) : TypedNumber::parse_measure( $text, $this->unit() );
	}

	/** @return array{label: string, unit: string} */
	private function wording(): array {
		if ( ! $this->wording ) {
			$usual = array_combine( [ 'label', 'unit' ], $this->usual_wording() );

			/**
			 * Filters what a filter on a number is called, and its unit.
			 *
			 * @param array{label: string, unit: string} $wording Plain text.
			 * @param string                             $name    Such as `width`, `pa_length` or a meta key.
			 */
			$own = apply_filters( 'vitrin_range_wording', $usual, $this->name );

			$this->wording = [
				'label' => is_string( $own['label'] ?? null ) ? $own['label'] : $usual['label'],
				'unit'  => is_string( $own['unit'] ?? null ) ? $own['unit'] : $usual['unit'],
			];
		}
		return $this->wording;
	}

	/** @return array{string, string} */
	private function usual_wording(): array {
		if ( taxonomy_is_product_attribute( $this->name ) ) {
			$units = $this->term_units();
			return [ wc_attribute_label( $this->name ), 1 === count( $units ) ? $units[0] : '' ];
		}

		$distance = static fn(): string =>
			I18nUtil::get_dimensions_unit_label( (string) get_option( 'woocommerce_dimension_unit' ) );
		return match ( $this->name ) {
			self::PRICE => [ __( 'Price', 'vitrin' ), PlainText::title( get_woocommerce_currency_symbol() ) ],
			'length' => [ __( 'Length', 'vitrin' ), $distance() ],
			'width' => [ __( 'Width', 'vitrin' ), $distance() ],
			'height' => [ __( 'Height', 'vitrin' ), $distance() ],
			'weight' => [
				__( 'Weight', 'vitrin' ),
				I18nUtil::get_weight_unit_label( (string) get_option( 'woocommerce_weight_unit' ) ),
			],
			default => [ $this->field_label(), '' ],
		};
	}

	/** What the custom field was registered with, or else its key in words: `_screen_size` is "Screen size". */
	private function field_label(): string {
		$label = get_registered_meta_keys( 'post', 'product' )[ $this->name ]['label'] ?? '';
		return '' !== $label ? $label : ucfirst( trim( strtr( $this->name, '_-', '  ' ) ) );
	}

	/** @return list<string> The different texts that follow the numbers in a sample of the attribute's terms. */
	private function term_units(): array {
		$names = get_terms(
			[
				'taxonomy'   => $this->name,
				'fields'     => 'names',
				'orderby'    => 'name',
				'number'     => 10,
				'hide_empty' => false,
			]
		);
		$names = array_map( PlainText::title( ... ), is_array( $names ) ? $names : [] );
		$units = [];
		foreach ( $names as $name ) {
			if ( null !== NumberMeta::parse( $name ) ) {
				$units[] = (string) preg_replace( '/^\D*\d[\d.,\s\p{Z}]*/u', '', $name );
			}
		}
		return array_values( array_unique( $units ) );
	}
}
