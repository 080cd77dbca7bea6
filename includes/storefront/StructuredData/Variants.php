<?php
declare(strict_types=1);

namespace Vitrin\StructuredData;

use Vitrin\Languages\Languages;
use Vitrin\Markup\PlainText;
use Vitrin\Product\ProductFormPost;
use Vitrin\Storage\Sql;
use Vitrin\Variations\TableRows;
use Vitrin\Variations\AttributeKind;
use Vitrin\Variations\ChosenValues;
use Vitrin\Variations\VariationTables;
use WC_Product_Variable;

/**
 * A product's variations as schema.org products, each with its offer. No variation is loaded as an object, which
 * would take as long as the rest of the page.
 *
 * @phpstan-import-type Table from VariationTables
 *
 * @internal
 */
final class Variants {
	/** Each adds about half a kilobyte to the page. */
	public const MOST = 50;

	private const OFFER_HOOK = 'woocommerce_structured_data_product_offer';

	private const META = [ '_sku', '_global_unique_id', '_stock_status', '_sale_price', '_sale_price_dates_to' ];

	public function __construct( private readonly VariationTables $tables ) {}

	/**
	 * @param array<string, mixed> $shared What each variant has, unless it has its own.
	 * @param array<string, mixed> $offer  The same for its offer.
	 * @return list<array<string, mixed>>
	 */
	public function of( WC_Product_Variable $product, array $shared, array $offer ): array {
		$table  = $this->tables->table( $product->get_id() );
		$prices = $product->get_variation_prices( true )['price'] ?? [];
		$rows   = self::listed( $table, $prices );
		$metas  = self::read( array_column( $rows, 0 ) );
		$names  = array_map( Languages::texts( ... ), ChosenValues::names( $product ) );
		$title  = Languages::text( PlainText::title( $product->get_name() ) );
		$link   = $product->get_permalink();
		$fields = self::properties( $product, array_keys( $table['values'] ) );
		$images = array_filter( array_unique( array_column( $rows, 2 ) ) );
		_prime_post_caches( $images, false );
		_prime_post_caches( has_filter( self::OFFER_HOOK ) ? array_column( $rows, 0 ) : [] );
		$images = array_combine( $images, array_map( 'wp_get_attachment_url', $images ) );

		$variants = [];
		foreach ( $rows as $row ) {
			$choice = [];
			$words  = [];
			foreach ( array_keys( $fields ) as $column => $field ) {
				// There is none where it takes any.
				$value = $table['values'][ $field ][ $row[ 3 + $column ] ] ?? null;
				if ( null !== $value ) {
					$choice[ $field ] = $value;
					$words[ $field ]  = $names[ $field ][ $value ] ?? null;
				}
			}
			// Its value has been taken off the product, so the form cannot choose it.
			if ( in_array( null, $words, true ) ) {
				continue;
			}
			$meta = $metas[ $row[0] ] ?? [];
			$gtin = WC()->structured_data->prepare_gtin( $meta['_global_unique_id'] ?? '' );
			$own  = [
				'@type'  => 'Product',
				'name'   => implode( ', ', [ $title, ...array_values( $words ) ] ),
				'sku'    => '' === ( $meta['_sku'] ?? '' ) ? (string) $row[0] : $meta['_sku'],
				'gtin'   => WC()->structured_data->is_valid_gtin( $gtin ) ? $gtin : false,
				'image'  => $images[ $row[2] ] ?? false,
				'offers' => self::after_plugins(
					self::offer( $prices[ $row[0] ], $meta ) + [ 'url' => self::address( $link, $choice ) ] + $offer,
					$row[0]
				),
			];
			foreach ( $words as $field => $word ) {
				if ( $fields[ $field ] instanceof AttributeKind ) {
					$own[ $fields[ $field ]->value ] = $word;
				} else {
					$own['additionalProperty'][] = [
						'@type' => 'PropertyValue',
						'name'  => $fields[ $field ],
						'value' => $word,
					];
				}
			}
			$variants[] = array_filter( $own, static fn( mixed $value ): bool => false !== $value ) + $shared;
		}
		return $variants;
	}

	/**
	 * Where there are too many, those that the address asks for come first, and then those in stock.
	 *
	 * @param Table             $table
	 * @param array<int, mixed> $prices Of the variations that this visitor is offered.
	 * @return list<list<int>>
	 */
	private static function listed( array $table, array $prices ): array {
		$rows = array_intersect_key( array_column( $table['rows'], null, 0 ), $prices );
		if ( count( $rows ) > self::MOST ) {
			$choice = array_intersect_key( ProductFormPost::choice(), $table['values'] );
			$asked  = array_column( $choice ? TableRows::fitting( $table, $choice ) : [], null, 0 );
			$rows   = array_intersect_key( $asked, $rows )
				+ array_filter( $rows, static fn( array $row ): bool => 0 !== $row[1] )
				+ $rows;
		}
		return array_slice( array_values( $rows ), 0, self::MOST );
	}

	/**
	 * @param list<string> $fields
	 * @return array<string, AttributeKind|string> By field: its schema.org property, or else its label.
	 */
	private static function properties( WC_Product_Variable $product, array $fields ): array {
		$properties = [];
		foreach ( $fields as $field ) {
			$kind = AttributeKind::of( $field );

			$properties[ $field ] = $kind && ! in_array( $kind, $properties, true )
				? $kind
				: Languages::text(
					PlainText::title( wc_attribute_label( substr( $field, strlen( 'attribute_' ) ), $product ) )
				);
		}
		return $properties;
	}

	/**
	 * No former price is stated, since that would be a claim of a reduction.
	 *
	 * @param array<string, string> $meta
	 * @return array<string, mixed>
	 */
	private static function offer( mixed $price, array $meta ): array {
		$amount = [
			'price'         => wc_format_decimal( $price, wc_get_price_decimals() ),
			'priceCurrency' => get_woocommerce_currency(),
		];
		$stock  = match ( $meta['_stock_status'] ?? '' ) {
			'outofstock' => 'OutOfStock',
			'onbackorder' => 'BackOrder',
			default => 'InStock',
		};
		$offer = [ '@type' => 'Offer' ] + $amount + [ 'availability' => "https://schema.org/$stock" ];
		if ( wc_tax_enabled() ) {
			$offer['priceSpecification'][] = [ '@type' => 'UnitPriceSpecification' ]
				+ $amount
				+ [ 'valueAddedTaxIncluded' => 'incl' === get_option( 'woocommerce_tax_display_shop' ) ];
		}
		$sale_end = '' === ( $meta['_sale_price'] ?? '' ) ? 0 : (int) ( $meta['_sale_price_dates_to'] ?? 0 );

		// Without a sale's end, WooCommerce's own guess: the end of next year.
		return $offer + [
			'priceValidUntil' => $sale_end > time()
				? wp_date( 'Y-m-d', $sale_end )
				: gmdate( 'Y-12-31', strtotime( '+1 year' ) ),
		];
	}

	/**
	 * Lets plugins change a variant's offer as they did the product's: with a discount, for example.
	 *
	 * @param array<string, mixed> $offer
	 */
	private static function after_plugins( array $offer, int $id ): mixed {
		$variation = has_filter( self::OFFER_HOOK ) ? wc_get_product( $id ) : null;

		// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own filter.
		return $variation ? apply_filters( self::OFFER_HOOK, $offer, $variation ) : $offer;
	}

	/** @param array<string, string> $choice */
	private static function address( string $link, array $choice ): string {
		$encode = static fn( array $texts ): array => array_map( 'rawurlencode', $texts );

		return add_query_arg( array_combine( $encode( array_keys( $choice ) ), $encode( $choice ) ), $link );
	}

	/**
	 * @param list<int> $ids
	 * @return array<int, array<string, string>>
	 */
	private static function read( array $ids ): array {
		global $wpdb;

		// phpcs:disable WordPress.DB.PreparedSQL -- Only the lists of Sql are interpolated.
		$rows = $ids ? $wpdb->get_results(
			"SELECT post_id, meta_key, meta_value FROM $wpdb->postmeta
			WHERE post_id IN ( " . Sql::numbers( $ids ) . ' ) AND meta_key IN ( ' . Sql::texts( self::META ) . ' )'
		) : [];
		// phpcs:enable
		$metas = [];
		foreach ( (array) $rows as $row ) {
			$metas[ (int) $row->post_id ][ (string) $row->meta_key ] ??= (string) $row->meta_value;
		}
		return $metas;
	}
}
