<?php
declare(strict_types=1);

namespace Vitrin\UnitPrices;

use Closure;
use Vitrin\CardBlocks\CardBlocksSubject;
use Vitrin\CardBlocks\CardPart;
use Vitrin\Catalog\Card;
use Vitrin\Product\ProductSubject;
use Vitrin\ProductFields\CsvColumns;
use Vitrin\ProductFields\FieldChanges;
use Vitrin\ProductFields\FieldSet;
use Vitrin\ProductFields\RestFields;
use Vitrin\Wiring\SubjectWithBlocks;

/**
 * The price per kilogram, litre or other unit.
 *
 * @internal
 */
final class UnitPricesSubject implements SubjectWithBlocks {
	private readonly VariationEnds $ends;
	private readonly UnitPriceText $text;
	private readonly UnitPricePlaces $places;

	public function __construct(
		private readonly CardBlocksSubject $designs,
		private readonly ProductSubject $product,
	) {
		$this->ends   = new VariationEnds();
		$this->text   = new UnitPriceText( $this->ends );
		$this->places = new UnitPricePlaces( $this->text );

		$paint = fn( Card $card ): string => $this->places->in_list( $card->product, $card->fit );
		$designs->parts->add(
			'vitrin/unit-price',
			new CardPart( [ UnitPricePlaces::PART ], static fn(): Closure => $paint )
		);
	}

	public function register(): void {
		$fields = new FieldSet( static fn(): array => [ ContentScreen::field() ], on_variations: true );

		$this->ends->register();
		$this->places->register();
		( new Contents() )->register();
		( new ContentScreen( $fields ) )->register();
		( new CsvColumns( $fields ) )->register();
		( new RestFields( $fields ) )->register();
		( new FieldChanges( '/^_(vitrin_content|unit(_product|_base|_price_regular)?)$/' ) )->register();
	}

	public function blocks(): array {
		return [
			'unit-price' => [
				'text'        => $this->text,
				'forms'       => $this->product->forms,
				'part_blocks' => $this->designs->alone,
			],
		];
	}
}
