<?php
declare(strict_types=1);

namespace Vitrin\UnitPrices;

/**
 * What a unit price is per.
 *
 * @internal
 */
enum Measure {
	case Kilogram;
	case Litre;
	case Metre;
	case SquareMetre;
	case Piece;

	public function symbol(): string {
		return match ( $this ) {
			self::Kilogram => _x( 'kg', 'per kilogram, after a price and a slash', 'vitrin' ),
			self::Litre => _x( 'l', 'per litre, after a price and a slash', 'vitrin' ),
			self::Metre => _x( 'm', 'per metre, after a price and a slash', 'vitrin' ),
			self::SquareMetre => _x( 'm²', 'per square metre, after a price and a slash', 'vitrin' ),
			self::Piece => _x( 'piece', 'per piece, after a price and a slash', 'vitrin' ),
		};
	}
}
