<?php
declare(strict_types=1);

namespace Vitrin\Pricing;

/**
 * The wording of a lowest prior price, or of the range that a product's variations or children have.
 *
 * @internal
 */
final class PriorPrice {
	/** Of the element that states it inside WooCommerce's own price markup. */
	public const CSS_CLASS = 'vitrin-prior-price';

	/** @param non-empty-array<PriceReduction> $reductions */
	public function __construct( private readonly array $reductions ) {}

	public function sentence_html(): string {
		$sentence = $this->is_of_30_days()
			/* translators: %s: a price. */
			? __( 'Lowest price in the 30 days before the sale: %s', 'vitrin' )
			/* translators: %s: a price. The product was new, so this does not speak of 30 days. */
			: __( 'Lowest price before the sale: %s', 'vitrin' );

		return sprintf( esc_html( $sentence ), $this->amounts_html() );
	}

	/** For a list of names and values, such as a cart line's. */
	public function label(): string {
		return $this->is_of_30_days()
			? __( 'Lowest price in the 30 days before the sale', 'vitrin' )
			: __( 'Lowest price before the sale', 'vitrin' );
	}

	public function amounts_html(): string {
		$priors = array_map( static fn( PriceReduction $each ): float => $each->prior, $this->reductions );

		return implode( ' – ', array_unique( [ wc_price( min( $priors ) ), wc_price( max( $priors ) ) ] ) );
	}

	private function is_of_30_days(): bool {
		return ! in_array( false, array_column( $this->reductions, 'is_full_window' ), true );
	}
}
