<?php
declare(strict_types=1);

namespace Vitrin\BoughtTogether;

use Vitrin\Assets\FeatureLoader;
use Vitrin\Blocks\BlockAttributes;
use Vitrin\Cards\ProductLoader;
use Vitrin\Catalog\Catalog;
use Vitrin\Catalog\Selection;
use Vitrin\Markup\View;
use Vitrin\Pricing\Prices;
use Vitrin\Product\ProductForm;
use Vitrin\Product\ProductFormPost;
use Vitrin\Product\ProductFormRenderer;
use Vitrin\Product\ProductSummary;
use Vitrin\Product\ProductTypeForm;
use Vitrin\Settings\Settings;
use WC_Product;

/**
 * Decides what the block offers beside a product, and prints it.
 *
 * @internal
 */
final class OfferRenderer {
	/** The parameter by which the editor asks for other products in the place of none. */
	private const SAMPLE = 'vitrin-sample';

	/** The HTML of the last add-to-cart block that the page has printed. */
	private string $last_form = '';

	public function __construct(
		private readonly Catalog $catalog,
		private readonly Items $items,
		private readonly Prices $prices,
		private readonly Settings $settings,
		private readonly FeatureLoader $loader,
	) {}

	public function register(): void {
		add_filter( 'render_block_vitrin/add-to-cart', [ $this, 'note_form' ] );
	}

	public function note_form( mixed $html ): mixed {
		$this->last_form = (string) $html;

		return $html;
	}

	public function render( WC_Product $product, BlockAttributes $attributes ): void {
		$id     = $product->get_id();
		$picked = $attributes->ids( 'productIds', CompanionLists::MOST );
		$chosen = $picked ? $picked : CompanionLists::shown( $id, CompanionLists::CHOSEN );
		$limit  = $attributes->number( 'limit', 3, 1, CompanionLists::MOST );
		$level  = $attributes->number( 'headingLevel', 2, 2, 6 );

		$companions = match ( true ) {
			(bool) $chosen => $this->companions( $product, $chosen, CompanionLists::MOST ),
			$this->settings->is_on( 'together_from_orders' ) =>
				$this->companions( $product, CompanionLists::shown( $id, CompanionLists::LEARNT ), $limit ),
			default => [],
		};

		// phpcs:ignore WordPress.Security.NonceVerification -- It only picks what an editor's preview shows.
		$is_sample = ! $companions && isset( $_GET[ self::SAMPLE ] ) && wp_is_rest_endpoint() && is_user_logged_in();
		if ( $is_sample ) {
			$newest     = $this->catalog->ids( new Selection( hide_sold_out: true, limit: 20 ) );
			$companions = $this->companions( $product, $newest, $limit );
		}
		if ( ! $companions ) {
			return;
		}

		$this->loader->need( 'cart' );
		$this->loader->need( 'bought-together' );

		$has_own = Items::is_addable( $product ) && ! $this->has_plugins_fields( $product );
		$heading = $attributes->text( 'heading' );
		// Only orders can show that something is bought frequently.
		$default = $chosen ? __( 'Buy them together', 'vitrin' ) : __( 'Frequently bought together', 'vitrin' );

		printf( '<div %s>', wp_kses_data( get_block_wrapper_attributes() ) );
		( new View( 'bought-together' ) )->render(
			[
				'product' => $product,
				'offer'   => $this->offer( $has_own ? [ $product, ...$companions ] : $companions ),
				'heading' => '' === $heading ? $default : $heading,
				'level'   => $level,
				'id'      => "vitrin-together-$id" . ( $picked ? '-' . implode( '-', $picked ) : '' ),
				'follows' => $has_own ? ProductForm::id_for( $product, 'page' ) : '',
			]
		);
		if ( $is_sample ) {
			printf(
				'<div class="vitrin-hint" role="note">%s</div>',
				esc_html__( 'These are examples. Shoppers see this only where you have chosen products, here or under Linked Products, or where at least three paid orders have both this product and another.', 'vitrin' )
			);
		}
		echo '</div>';
	}

	/**
	 * @param list<int> $ids
	 * @return list<WC_Product> The first of them that this visitor can add.
	 */
	private function companions( WC_Product $product, array $ids, int $limit ): array {
		if ( ! $ids || ! $product->is_in_stock() || self::is_only_on_show( $product ) ) {
			return [];
		}

		$listed = $this->catalog->ids(
			new Selection( product_ids: $ids, hide_sold_out: true, order: 'picked', limit: count( $ids ) )
		);
		$queue  = array_values( array_diff( $listed, [ $product->get_id() ] ) );
		$found  = [];
		$wanted = $limit;
		while ( $queue && $wanted > 0 ) {
			$loaded = ProductLoader::load( array_splice( $queue, 0, $wanted ), false );
			$this->prices->prime( $loaded, true );
			$found  = [ ...$found, ...array_filter( $loaded, Items::is_addable( ... ) ) ];
			$wanted = $limit - count( $found );
		}
		return $found;
	}

	/** Whether a plugin has taken away its price or its button, as a catalogue mode does. */
	private static function is_only_on_show( WC_Product $product ): bool {
		$removed = ProductSummary::removed( $product );
		// A plugin's type prints a form of its own, which never has our button.
		$is_ours = in_array( $product->get_type(), ProductFormRenderer::TYPES, true );

		return (bool) ( $is_ours ? $removed : array_intersect( $removed, [ 'price', 'form' ] ) );
	}

	/** @param non-empty-list<WC_Product> $products */
	private function offer( array $products ): Offer {
		// Until a variation is chosen, the total counts the cheapest.
		_prime_post_caches(
			array_filter( array_map( 'array_key_first', array_map( Offer::variation_prices( ... ), $products ) ) )
		);

		$posted = Wish::posted();
		$item   = function ( WC_Product $product ) use ( $posted ): Item {
			$choice = is_single( $product->get_id() ) ? ProductFormPost::choice() : [];
			$wish   = $posted[ $product->get_id() ] ?? ( $choice ? new Wish( true, null, $choice ) : null );

			return $this->items->of( $product, $wish );
		};
		return new Offer( array_map( $item, $products ) );
	}

	/** Whether the page's form has a field, such as an engraving, that adding the product from here would lose. */
	private function has_plugins_fields( WC_Product $product ): bool {
		// Only the form itself: plugins print forms of their own around it.
		$from = (string) strstr( $this->last_form, 'id="' . ProductForm::id_for( $product, 'page' ) . '"' );

		return ProductTypeForm::needs_page( $product, (string) strstr( $from, '</form>', true ) );
	}
}
