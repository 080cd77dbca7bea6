<?php
declare(strict_types=1);

namespace Vitrin\UnitPrices;

/**
 * How much a product holds, in the measure that its unit price is per.
 *
 * @internal
 */
final class Content {
	/** By symbol: its measure, how much of that it is, and its other spellings. */
	private const UNITS = [
		'mg'  => [ Measure::Kilogram, 0.000001, 'milligram milligrams' ],
		'g'   => [ Measure::Kilogram, 0.001, 'gr gram grams gramm' ],
		'hg'  => [ Measure::Kilogram, 0.1, 'hekto' ],
		'kg'  => [ Measure::Kilogram, 1, 'kilo kilos kilogram kilograms kilogramm' ],
		'oz'  => [ Measure::Kilogram, 0.028349523125, '' ],
		'lb'  => [ Measure::Kilogram, 0.45359237, 'lbs' ],
		'ml'  => [ Measure::Litre, 0.001, 'milliliter milliliters millilitre millilitres' ],
		'cl'  => [ Measure::Litre, 0.01, 'centiliter centiliters centilitre centilitres' ],
		'dl'  => [ Measure::Litre, 0.1, 'deciliter deciliters decilitre decilitres' ],
		'l'   => [ Measure::Litre, 1, 'ℓ lit ltr liter liters litre litres' ],
		'mm'  => [ Measure::Metre, 0.001, 'millimeter millimeters millimetre millimetres' ],
		'cm'  => [ Measure::Metre, 0.01, 'centimeter centimeters centimetre centimetres' ],
		'dm'  => [ Measure::Metre, 0.1, 'decimeter' ],
		'm'   => [ Measure::Metre, 1, 'lm lpm lfm meter meters metre metres' ],
		'in'  => [ Measure::Metre, 0.0254, 'inch inches' ],
		'yd'  => [ Measure::Metre, 0.9144, 'yard yards' ],
		'cm²' => [ Measure::SquareMetre, 0.0001, 'cm2' ],
		'm²'  => [ Measure::SquareMetre, 1, 'm2 m^2 kvm qm sqm kvadratmeter quadratmeter' ],
		'pcs' => [ Measure::Piece, 1, 'pc piece pieces st styck stycken stk stück stueck stuck kpl pack -pack -p' ],
	];

	private function __construct( public readonly Measure $measure, public readonly float $amount ) {}

	/** Null for an unknown unit, or no amount. */
	public static function of( float $amount, string $unit ): ?self {
		$known = self::UNITS[ self::symbol( $unit ) ?? '' ] ?? null;

		return $known && $amount > 0 && is_finite( $amount ) ? new self( $known[0], $amount * $known[1] ) : null;
	}

	/** The usual way to write a unit, if it is known. */
	public static function symbol( string $unit ): ?string {
		$unit = rtrim( str_replace( ' ', '', mb_strtolower( $unit ) ), '.' );
		foreach ( self::UNITS as $symbol => [ , , $spellings ] ) {
			if ( '' !== $unit && in_array( $unit, [ $symbol, ...explode( ' ', $spellings ) ], true ) ) {
				return $symbol;
			}
		}
		return null;
	}
}
