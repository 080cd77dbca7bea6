<?php
declare(strict_types=1);

namespace Vitrin\Wishlist;

use Closure;
use Vitrin\Assets\FeatureLoader;
use Vitrin\Blocks\BlockAttributes;
use Vitrin\CardBlocks\CardPart;
use Vitrin\Catalog\Card;
use Vitrin\Languages\Languages;
use Vitrin\Markup\Html;
use Vitrin\Markup\Icon;
use Vitrin\Settings\Settings;
use Vitrin\Variations\VariationTables;
use WC_Product;
use WC_Product_Variable;

/**
 * The wishlist's heart buttons, and their script's settings. Themes' copies of `card.php` call `Buttons::render()`, so
 * that name is released.
 *
 * @internal
 */
final class Buttons {
	/**
	 * The class of a heart that saves what is chosen in the product's form. A heart on a card saves the whole product.
	 */
	private const BESIDE_FORM = 'vitrin-save';

	public function __construct( private readonly FeatureLoader $loader, private readonly Settings $settings ) {}

	public function register(): void {
		add_filter( 'vitrin_config', [ $this, 'add_config' ] );
		add_action(
			'vitrin_quick_view_summary',
			static fn( WC_Product $product ) => self::render( $product, self::BESIDE_FORM, true ),
			5
		);
	}

	public function offer(): void {
		$this->loader->need( 'cart' );
		$this->loader->need( 'wishlist' );
	}

	/** The wishlist button as a block of a card. */
	public static function on_card(): CardPart {
		$prepare = static function ( BlockAttributes $block ): Closure {
			$has_label = $block->flag( 'showLabel', true );
			$class     = $has_label ? 'vitrin-card__save vitrin-card__save--labelled' : 'vitrin-card__save';

			return static fn( Card $card ): string => $card->options->shows( 'wishlist' )
				? Html::capture( static fn() => self::render( $card->product, $class, $has_label ) )
				: '';
		};
		return new CardPart( [ 'wishlist' ], $prepare );
	}

	/** Prints a heart unpressed, so that the page can be cached. The script presses those that are saved. */
	public static function render( WC_Product $product, string $class_name, bool $with_label = false ): void {
		$open = self::BESIDE_FORM === $class_name ? self::open_fields( $product ) : [];
		printf(
			'<button type="button" class="%s" value="%d" aria-pressed="false" data-vitrin="wishlist" data-vitrin-action="wishlist:toggle"',
			esc_attr( $class_name ),
			(int) $product->get_id()
		);
		$lists = [
			'data-open' => $open,
			'data-same' => Languages::translations_of( $product->get_id() ),
		];
		Html::attributes(
			array_map( static fn( array $list ): string => implode( ' ', $list ), array_filter( $lists ) )
		);
		echo '>';
		Icon::render( 'heart' );
		printf(
			'<span class="%s">%s</span><span class="vitrin-hidden">: <bdi>%s</bdi></span></button>',
			esc_attr( $with_label ? 'vitrin-save__label' : 'vitrin-hidden' ),
			esc_html__( 'Save to wishlist', 'vitrin' ),
			esc_html( $product->get_title() )
		);
	}

	/**
	 * @param array{features: array<string, mixed>} $config
	 * @return array<string, mixed>
	 */
	public function add_config( array $config ): array {
		if ( isset( $config['features']['wishlist'] ) ) {
			$config['wishlist'] = [
				'isCustomer' => is_user_logged_in(),
				'hasYith'    => function_exists( 'yith_wcwl_count_all_products' ),
				'countUrl'   => $this->settings->is_on( 'ajaxWishlistCounter' )
					? admin_url( 'admin-ajax.php?action=yith_wcwl_update_wishlist_count', 'relative' )
					: '',
			];
		}
		return $config;
	}

	/** @return list<string> The fields that some variation takes "any" value of. Those must be saved beside its ID. */
	private static function open_fields( WC_Product $product ): array {
		$summary = $product instanceof WC_Product_Variable
			? ( new VariationTables() )->summary( $product->get_id() )
			: [];

		return array_keys( array_filter( $summary, static fn( array $values ): bool => isset( $values[''] ) ) );
	}
}
