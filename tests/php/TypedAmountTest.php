<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use PHPUnit\Framework\TestCase;
use Vitrin\ProductFields\Refusal;
use Vitrin\UnitPrices\ContentScreen;
use Vitrin\UnitPrices\TypedAmount;

final class TypedAmountTest extends TestCase {
	public function test_reads_amounts_as_people_type_them_and_reads_back_what_it_stores() {
		foreach ( [
			[ '0,75 l', '0.75 l', 0.75 ],
			[ '0,750 L', '0.75 l', 0.75 ],
			[ ',5 Liter', '0.5 l', 0.5 ],
			[ '750ml', '750 ml', 0.75 ],
			[ " 750\u{a0}ML ℮ ", '750 ml', 0.75 ],
			[ '1 000 g', '1000 g', 1 ],
			[ "1\u{202f}000\u{2009}G", '1000 g', 1 ],
			[ '1’000 g', '1000 g', 1 ],
			[ '1.000,5 g', '1000.5 g', 1.0005 ],
			[ '1,000.5 g', '1000.5 g', 1.0005 ],
			[ '1,000,000 mg', '1000000 mg', 1 ],
			[ '1,1250 kg', '1.1250 kg', 1.125 ],
			[ '1.50 kg', '1.5 kg', 1.5 ],
			[ '2 hg', '2 hg', 0.2 ],
			[ '6 x 33 cl', '6 x 33 cl', 1.98 ],
			[ '6X33CL', '6 x 33 cl', 1.98 ],
			[ '0,33 l × 6', '6 x 0.33 l', 1.98 ],
			[ '2 m2', '2 m²', 2 ],
			[ '2,5 KVM', '2.5 m²', 2.5 ],
			[ '150 cm', '150 cm', 1.5 ],
			[ '12 st', '12 pcs', 12 ],
			[ '12 St.', '12 pcs', 12 ],
			[ '3-pack', '3 pcs', 3 ],
			[ '4 x 10 STÜCK', '4 x 10 pcs', 40 ],
		] as [ $typed, $stored, $amount ] ) {
			$this->assertSame( $stored, ContentScreen::field()->clean( $typed ), $typed );
			$this->assertSame( $stored, ContentScreen::field()->clean( $stored ), $stored );
			$this->assertEqualsWithDelta( $amount, TypedAmount::content( $stored )->amount, 1e-9, $typed );
		}
	}

	public function test_names_the_cause_of_a_refusal() {
		foreach ( [
			[ '1,000 g', '“,” could be a thousands separator or a decimal sign. Write 1000 g or 1 g.' ],
			[ '1.500 kg', '“.” could be a thousands separator or a decimal sign. Write 1500 kg or 1.5 kg.' ],
			[ '6 x 1,125 l', 'Write 6 x 1125 l or 6 x 1,1250 l.' ],
			[ '750', 'has no unit' ],
			[ 750, 'has no unit' ],
			[ '6 x 33', 'has no unit' ],
			[ '3 cups', 'unknown unit “cups”' ],
			[ '2 m3', 'unknown unit “m3”' ],
			[ '140 x 200 cm', 'an area or several lengths' ],
			[ '1,5 st', 'whole number' ],
			[ '0 g', 'above 0' ],
			[ '0 x 5 g', 'above 0' ],
			[ '99999999999 g', 'at most 1 000 000 000' ],
			[ '6 33 cl', 'not an amount' ],
			[ '1,2,3 g', 'not an amount' ],
			[ '1/2 l', 'not an amount' ],
			[ '400-500 g', 'not an amount' ],
			[ '1 kg 200 g', 'not an amount' ],
			[ '-5 g', 'not an amount' ],
			[ 'large', 'not an amount' ],
			[ str_repeat( '1', 61 ), 'at most 60 characters' ],
			[ [ '1 l' ], 'must be text' ],
			[ "\xff", 'must be text' ],
		] as [ $typed, $cause ] ) {
			try {
				$answer = ContentScreen::field()->clean( $typed );
			} catch ( Refusal $refusal ) {
				$answer = $refusal->getMessage();
			}
			$this->assertStringStartsWith( 'Content amount: ', $answer );
			$this->assertStringContainsString( $cause, $answer );
		}
	}
}
