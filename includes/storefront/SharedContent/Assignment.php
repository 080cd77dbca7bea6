<?php
declare(strict_types=1);

namespace Vitrin\SharedContent;

/**
 * What a piece of shared content is, and which products it is for.
 *
 * @internal
 */
final class Assignment {
	public const META = '_vitrin_assignment';

	public const GUIDE = 'size-guide';
	public const TAB   = 'tab';

	private const IDS = [
		'type'     => 'array',
		'items'    => [
			'type'    => 'integer',
			'minimum' => 1,
		],
		'maxItems' => 100,
	];

	public const SCHEMA = [
		'type'       => 'object',
		'properties' => [
			'kind'       => [
				'type' => 'string',
				'enum' => [ self::TAB, self::GUIDE ],
			],
			'isForAll'   => [ 'type' => 'boolean' ],
			'categories' => self::IDS,
			'brands'     => self::IDS,
			'products'   => self::IDS,
			'needsBoth'  => [ 'type' => 'boolean' ],
			'attribute'  => [
				'type'      => 'string',
				'maxLength' => 200,
			],
		],
	];

	/** @var self::GUIDE|self::TAB */
	public readonly string $kind;

	public readonly bool $is_for_all;

	/** @var list<int> */
	public readonly array $categories;

	/** @var list<int> */
	public readonly array $brands;

	/** @var list<int> */
	public readonly array $products;

	/** Whether a product must be in one of the categories and of one of the brands, rather than either. */
	public readonly bool $needs_both;

	/** The name of the attribute that a size guide belongs to, if the owner has given one. */
	public readonly string $attribute;

	/** @param mixed $stored The meta, in whatever shape it has been left. */
	public function __construct( mixed $stored ) {
		$stored = is_array( $stored ) ? $stored : [];
		$ids    = static fn( string $name ): array =>
			array_values( array_map( 'intval', array_filter( (array) ( $stored[ $name ] ?? [] ), 'is_numeric' ) ) );

		$this->kind       = self::GUIDE === ( $stored['kind'] ?? '' ) ? self::GUIDE : self::TAB;
		$this->is_for_all = ! empty( $stored['isForAll'] );
		$this->categories = $this->is_for_all ? [] : $ids( 'categories' );
		$this->brands     = $this->is_for_all ? [] : $ids( 'brands' );
		$this->products   = $this->is_for_all ? [] : $ids( 'products' );
		$this->needs_both = ! empty( $stored['needsBoth'] ) && $this->categories && $this->brands;
		$this->attribute  = is_string( $stored['attribute'] ?? null ) ? trim( $stored['attribute'] ) : '';
	}

	/**
	 * How closely it fits a product. Compared with `<=>`, the product itself ranks first, then brand and category
	 * together, then the brand, then the deepest category, and last all products.
	 *
	 * @return array{int, int, int}|null Null if it is not for that product.
	 */
	public function fit( ProductPlace $place ): ?array {
		$brand    = $this->brands ? $place->depth_among( 'product_brand', $this->brands ) : 0;
		$category = $this->categories ? $place->depth_among( 'product_cat', $this->categories ) : 0;
		$fit      = [
			(int) (bool) array_intersect( $this->products, $place->ids ),
			...$this->needs_both && ! ( $brand && $category ) ? [ 0, 0 ] : [ $brand, $category ],
		];
		return $this->is_for_all || array_sum( $fit ) ? $fit : null;
	}
}
