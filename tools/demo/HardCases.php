<?php
declare(strict_types=1);

namespace Vitrin\Demo;

/** Products that break other storefronts. `mu-plugins/vitrin-demo.php` plays the plugins that some of them need. */
final class HardCases {
	private const AWKWARD = [ 'Blå', '6½', '10"', 'A & B', 'Размер' ];

	public function __construct( private readonly Photos $photos ) {}

	public function create(): void {
		$common = [
			'images'   => [ $this->photos->drawing( 'tshirt' ) ],
			'terms'    => [ 'product_cat' => [ 'Hard cases' ] ],
			'days_old' => 700,
		];

		$writer = new ProductWriter();
		$ids    = $writer->write(
			array_map(
				static fn( array $case ): Draft => new Draft( ...$case + $common ),
				[ ...$this->simple(), ...$this->variable() ]
			)
		);
		foreach ( $ids as $id ) {
			// Last in the shop's own order.
			$GLOBALS['wpdb']->update( $GLOBALS['wpdb']->posts, [ 'menu_order' => 100 ], [ 'ID' => $id ] );
		}
		$writer->finish();
	}

	/** @return list<array<string, mixed>> */
	private function simple(): array {
		$case = static fn( string $name, string $sku, float $price, array $more = [] ): array =>
			compact( 'name', 'sku', 'price' ) + $more;

		return [
			// Stored with entities, as a shop manager's would be: themes print titles unescaped.
			$case( '&lt;img src=x onerror=alert(1)&gt; &amp; "Co"', 'hard-markup', 100 ),
			$case( 'Last Three', 'hard-last-three', 200, [ 'stock' => 3 ] ),
			$case( 'One Per Order', 'hard-individual', 300, [ 'meta' => [ '_sold_individually' => 'yes' ] ] ),
			$case(
				'Linen by the Metre',
				'hard-metre',
				240,
				[
					'stock' => 40,
					'meta'  => [ '_demo_by_the_metre' => 'yes' ],
				]
			),
			$case( 'Engraved Bracelet', 'hard-engraved', 520, [ 'meta' => [ '_demo_engraving' => 'Åsa & Bo' ] ] ),
			$case( 'No Photo', 'hard-no-photo', 50, [ 'images' => [] ] ),
			$case( 'Red Wool Sweater', 'hard-sweater', 895 ),
			$case( 'Ulltröja', 'hard-ulltroja', 995 ),
			$case( 'Kål', 'hard-kaal', 25 ),
			$case( 'Kal', 'hard-kal', 25 ),
		];
	}

	/** @return list<array<string, mixed>> */
	private function variable(): array {
		$numbers = static fn( int $from, int $to ): array => array_map( 'strval', range( $from, $to ) );
		$colors  = [ 'pa_color' => [ 'Red', 'Blue' ] ];
		$sizes   = [ 'pa_size' => [ 'Small', 'Medium' ] ];

		return [
			$this->matrix(
				'Thirty-One Variations',
				'hard-31',
				[
					'Waist'  => $numbers( 28, 35 ),
					'Length' => $numbers(
						30,
						33
					),
				],
				static fn( int $n ): ?array => 1 === $n ? null : [ 'stock' => 2 === $n ? 0 : null ]
			),
			$this->matrix(
				'Made to Measure',
				'hard-2800',
				[
					'Collar' => $numbers( 35, 48 ),
					'Sleeve' => $numbers( 55, 74 ),
					'Cloth'  => $numbers( 1, 10 ),
				],
				static fn( int $n ): array => [
					'stock' => 5 === $n % 17 ? 0 : null,
					'price' => 900 + 50 * ( $n % 10 ),
				]
			),
			$this->matrix( 'Any Size', 'hard-any-size', $colors, static fn(): array => [], $sizes ),
			$this->matrix(
				'Awkward Options',
				'hard-awkward-global',
				[ 'pa_edition' => self::AWKWARD ],
				static fn(): array => []
			),
			$this->matrix(
				'Awkward Own Options',
				'hard-awkward-own',
				[ 'Färg & mått' => self::AWKWARD ],
				static fn(): array => []
			),
			$this->matrix(
				'Red in S, Blue in M',
				'hard-diagonal',
				$colors + $sizes,
				static fn( int $n ): ?array => $n % 3 ? null : []
			),
			$this->matrix(
				'Red Sold Out',
				'hard-red-sold-out',
				$colors,
				static fn( int $n ): array => [ 'stock' => 5 * $n ]
			),
			$this->matrix(
				'Ten or Ninety',
				'hard-price-gap',
				$sizes,
				static fn( int $n ): array => [ 'price' => $n ? 90 : 10 ]
			),
		];
	}

	/**
	 * @param array<string, list<string>>                  $attributes Every combination of these is offered to `$vary`.
	 * @param callable(int): (array<string, mixed>|null) $vary       What is special about the nth, or null to leave it
	 *         out.
	 * @param array<string, list<string>>                  $any        Attributes that each variation leaves open.
	 * @return array<string, mixed>
	 */
	private function matrix( string $name, string $sku, array $attributes, callable $vary, array $any = [] ): array {
		$combinations = [ [] ];
		foreach ( $attributes as $attribute => $values ) {
			$grown = [];
			foreach ( $combinations as $combination ) {
				foreach ( $values as $value ) {
					$grown[] = $combination + [ $attribute => [ $value ] ];
				}
			}
			$combinations = $grown;
		}

		$variations = [];
		foreach ( $combinations as $number => $combination ) {
			$special = $vary( $number );
			if ( null !== $special ) {
				$variations[] = new Draft(
					...$special + [
						'price'      => 500,
						'attributes' => $combination,
					]
				);
			}
		}
		$attributes += $any;
		return compact( 'name', 'sku', 'attributes', 'variations' );
	}
}
