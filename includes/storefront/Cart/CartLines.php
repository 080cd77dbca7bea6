<?php
declare(strict_types=1);

namespace Vitrin\Cart;

use Vitrin\Commerce\PriceText;
use Vitrin\Languages\Languages;
use Vitrin\Markup\PlainText;
use WC_Cart;
use WC_Product;
use WP_HTML_Tag_Processor;

// phpcs:disable WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own filters.

/**
 * Describes the cart's lines as text, after asking other plugins what WooCommerce's cart templates ask them.
 *
 * @phpstan-type Detail array{label: string, value: string}
 * @phpstan-type Line array{
 *     name: string, price: string, total: string, visible: bool, details: list<Detail>, partOf: string|null,
 *     removable: bool, editable: bool, className: string, image: string|null
 * }
 *
 * @internal
 */
final class CartLines {
	public function __construct( private readonly WC_Cart $cart ) {}

	/** @return array<string, Line> By line key. */
	public function describe(): array {
		$lines = [];
		foreach ( $this->cart->get_cart() as $key => $line ) {
			$lines[ (string) $key ] = $this->line( (string) $key, $line );
		}

		// In one query, for those below.
		Languages::texts( array_column( $lines, 'name' ) );
		foreach ( $lines as $key => $line ) {
			$lines[ $key ]['name'] = Languages::text( $line['name'] );
		}
		return $lines;
	}

	/**
	 * The key of the line that this one is a part of, such as its bundle. WooCommerce has no field for that, but
	 * bundle, composite and add-on plugins all keep the parent's key somewhere in the part's data.
	 *
	 * @param array<string, mixed> $line
	 * @param list<int|string>     $keys Of the cart's lines, in order. A whole comes before its parts.
	 */
	public static function whole_of( array $line, array $keys ): ?string {
		$earlier = array_slice( $keys, 0, (int) array_search( $line['key'] ?? '', $keys, true ) );
		$named   = array_intersect( array_filter( $line, 'is_string' ), $earlier );

		return $named ? reset( $named ) : null;
	}

	/**
	 * @param array<string, mixed> $line
	 * @return Line
	 */
	private function line( string $key, array $line ): array {
		$asked   = $this->ask( 'woocommerce_cart_item_product', $key, $line['data'] );
		$product = $asked instanceof WC_Product ? $asked : $line['data'];
		$whole   = self::whole_of( $line, array_keys( $this->cart->get_cart_contents() ) );

		$title = PlainText::title( (string) $product->get_title() );
		$names = PlainText::lines(
			(string) $this->ask( 'woocommerce_cart_item_name', $key, htmlspecialchars( $title, ENT_NOQUOTES ) )
		);
		$name  = array_shift( $names ) ?? $title;

		$price    = $this->cart->get_product_price( $product );
		$total    = $this->cart->get_product_subtotal( $product, $line['quantity'] );
		$count    = "<span class=\"quantity\">{$line['quantity']} &times; $price</span>";
		$prices   = $this->amount_and_notes(
			$price,
			(string) $this->ask( 'woocommerce_cart_item_price', $key, $price )
		);
		$totals   = $this->amount_and_notes(
			$total,
			(string) $this->ask( 'woocommerce_cart_item_subtotal', $key, $total )
		);
		$appended = explode(
			$count,
			(string) $this->ask( 'woocommerce_widget_cart_item_quantity', $key, $count ),
			2
		)[1] ?? '';
		$notes    = array_unique( [ ...$prices[1], ...$totals[1], ...$names, ...PlainText::lines( $appended ) ] );
		$classes  = (string) $this->ask( 'woocommerce_mini_cart_item_class', $key, 'mini_cart_item' );

		return [
			'name'      => $whole && $this->repeats_whole( $name, $title, $whole ) ? $title : $name,
			'price'     => $prices[0],
			'total'     => $totals[0],
			'visible'   => $asked && $this->ask( 'woocommerce_widget_cart_item_visible', $key, true ),
			'details'   => [
				...$this->data( $line ),
				...array_map( static fn( string $note ): array => self::detail( '', $note ), array_values( $notes ) ),
			],
			'partOf'    => $whole,
			'removable' => $this->is_removable( $key ),
			'editable'  => $this->is_editable( $key, $line ),
			// Drop WooCommerce's own class, which themes style as a row of their mini cart.
			'className' => trim( str_replace( 'mini_cart_item', '', $classes ) ),
			'image'     => $this->image( $product, $key ),
		];
	}

	/** @param non-empty-string $filter A WooCommerce filter that takes a value, the cart line and its key. */
	private function ask( string $filter, string $key, mixed $value ): mixed {
		return apply_filters( $filter, $value, $this->cart->get_cart_item( $key ), $key );
	}

	/** Whether a part's name repeats its bundle's, as in "Set → Vase". Listed under the set, "Vase" is enough. */
	private function repeats_whole( string $name, string $title, string $whole ): bool {
		$whole_title = PlainText::title( (string) $this->cart->get_cart_item( $whole )['data']->get_title() );

		return str_starts_with( $name, $whole_title ) && str_ends_with( $name, $title );
	}

	/**
	 * Splits what plugins have made of a price. Words after it ("/ m") stay with it, and another amount, such as a
	 * price per kilo, becomes a note.
	 *
	 * @return array{string, list<string>}
	 */
	private function amount_and_notes( string $own, string $filtered ): array {
		$parts = '' === $own ? [ $filtered ] : explode( $own, $filtered, 2 );

		return str_contains( $parts[1] ?? '', 'woocommerce-Price-amount' ) && ! str_contains( $parts[0], '<del' )
			? [ PriceText::of_html( $parts[0] . $own ), PlainText::lines( $parts[1] ) ]
			: [ PriceText::of_html( $filtered ), [] ];
	}

	/**
	 * @param array<string, mixed> $line
	 * @return list<Detail>
	 */
	private function data( array $line ): array {
		// Many plugins describe a line only where WooCommerce says that the cart is being shown.
		$is_cart = static fn(): bool => true;
		add_filter( 'woocommerce_is_cart', $is_cart );
		try {
			$rows = apply_filters( 'woocommerce_get_item_data', [], $line );
		} finally {
			remove_filter( 'woocommerce_is_cart', $is_cart );
		}

		$details = [];
		foreach ( array_filter( is_array( $rows ) ? $rows : [], 'is_array' ) as $row ) {
			$text  = static fn( string $first, string $second ): string => implode(
				' ',
				PlainText::lines(
					(string) current(
						array_filter( [ $row[ $first ] ?? '', $row[ $second ] ?? '' ], self::is_text( ... ) )
					)
				)
			);
			$value = $text( 'display', 'value' );
			if ( '' !== $value && empty( $row['hidden'] ) ) {
				$details[] = self::detail( $text( 'key', 'name' ), $value );
			}
		}
		return $details;
	}

	private static function is_text( mixed $value ): bool {
		return is_scalar( $value ) && '' !== (string) $value;
	}

	/** @return Detail */
	private static function detail( string $label, string $value ): array {
		return [
			'label' => Languages::text( rtrim( Languages::unmarked( $label ), ': ' ) ),
			'value' => Languages::text( $value ),
		];
	}

	/** Plugins mark a line that must stay, such as a bundle's part, by filtering its remove link away. */
	private function is_removable( string $key ): bool {
		$link = sprintf( '<a href="%s" class="remove">&times;</a>', esc_url( wc_get_cart_remove_url( $key ) ) );

		return (bool) preg_match(
			'/<(a|button)\b/',
			(string) apply_filters( 'woocommerce_cart_item_remove_link', $link, $key )
		);
	}

	/**
	 * A plugin fixes a line's quantity by putting plain text in the field's place.
	 *
	 * @param array<string, mixed> $line
	 */
	private function is_editable( string $key, array $line ): bool {
		$field = sprintf( '<input type="text" class="qty" name="cart[%s][qty]" value="%s">', $key, $line['quantity'] );
		$html  = (string) apply_filters( 'woocommerce_cart_item_quantity', $field, $key, $line );

		return (bool) preg_match( '/<select\b|<input\b(?![^>]*\b(type=.?hidden|readonly|disabled))/', $html );
	}

	/** @return string|null The address of a plugin's picture, '' for none, or null to keep the Store API's. */
	private function image( WC_Product $product, string $key ): ?string {
		if ( ! has_filter( 'woocommerce_cart_item_thumbnail' ) ) {
			return null;
		}
		$own  = $product->get_image();
		$html = (string) $this->ask( 'woocommerce_cart_item_thumbnail', $key, $own );
		$tags = new WP_HTML_Tag_Processor( $html );

		return str_contains( $html, $own )
			? null
			: ( $tags->next_tag( [ 'tag_name' => 'img' ] ) ? (string) $tags->get_attribute( 'src' ) : '' );
	}
}
