<?php
declare(strict_types=1);

namespace Vitrin\NextPage;

use Vitrin\Assets\AssetsSubject;
use Vitrin\Http\Speculation;
use Vitrin\SavedLists\BlockUse;
use Vitrin\Settings\SettingsSubject;
use Vitrin\Wiring\Subject;

/**
 * Has the product that a shopper is about to open ready before the click.
 *
 * @internal
 */
final class NextPageSubject implements Subject {
	/** An option, set while the site has cards or suggestions. Until then, a product's page is left as it is. */
	public const IN_USE = 'vitrin_cards_used';

	public function __construct( private readonly AssetsSubject $assets, private readonly SettingsSubject $settings ) {}

	public function register(): void {
		// Before WooCommerce acts on an add-to-cart address, at 20.
		add_action( 'wp_loaded', [ $this, 'start' ], 0 );
	}

	public function start(): void {
		if ( ! $this->settings->values->is_on( 'prepare_next_page' ) ) {
			return;
		}
		$use = new BlockUse( self::IN_USE, '#(wp:vitrin/product-|\[vitrin_product_)(grid|search)#' );
		$use->register();
		if ( is_admin() ) {
			return;
		}
		// The page-load veil would cover the picture as it moves.
		$moves_picture = ! $this->settings->values->is_on( 'pageLoadTransition' );

		( new ProductLinks( $this->assets->loader, $use, $moves_picture ) )->register();
		( new PersonalPages() )->register();
		( new HeldAttribution( $use ) )->register();
		if ( $moves_picture ) {
			( new GalleryArrival( $use ) )->register();
		}
		if ( Speculation::is_request() ) {
			( new UnseenVisit() )->start();
			( new ViewedCookie( $this->assets->loader ) )->register();
		}
	}
}
