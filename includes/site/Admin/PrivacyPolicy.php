<?php
declare(strict_types=1);

namespace Vitrin\Admin;

use Vitrin\SearchBox\SearchCounts;
use Vitrin\Settings\Settings;
use Vitrin\StockAlerts\Alerts;

/**
 * What Vitrin stores and sends, for WordPress's guide to a privacy policy.
 *
 * @internal
 */
final class PrivacyPolicy {
	public function __construct( private readonly Settings $settings ) {}

	public function suggest(): void {
		$html = self::advice( __( 'Keep the parts that your shop uses. WooCommerce has a text of its own for carts, orders and accounts, and WordPress has one for reviews, which are comments.', 'vitrin' ) );
		foreach ( [ ...$this->stored(), ...self::sent() ] as [ $title, $text, $advice ] ) {
			$html .= '<h3>' . esc_html( $title ) . '</h3>' . self::advice( $advice );
			$html .= '<p>' . esc_html( $text ) . '</p>';
		}
		wp_add_privacy_policy_content( 'Vitrin', $html );
	}

	/** WordPress shows such a paragraph to the owner, and leaves it out of the text that is copied. */
	private static function advice( string $text ): string {
		return '' === $text ? '' : '<p class="privacy-policy-tutorial">' . esc_html( $text ) . '</p>';
	}

	/** @return list<array{string, string, string}> Each part's title, its text, and advice to the owner. */
	private function stored(): array {
		return [
			[
				__( 'What your browser keeps', 'vitrin' ),
				__( 'Your browser keeps the count and total of your cart, your wishlist, the products that you compare or have viewed, your recent searches, and how you have chosen to see product lists. They stay until you remove them or clear the browser’s data for this site. To show the products in these lists, the browser asks our server for them. Until you close the tab, it also keeps the lists that you have paged through.', 'vitrin' ),
				__( 'Vitrin does not ask for consent to this, nor to the cookies below. Viewed products are noted only while the site has a list of them.', 'vitrin' ),
			],
			[
				__( 'Cookies', 'vitrin' ),
				sprintf(
					/* translators: %d: days, such as 7. */
					__( 'We set cookies to remember that you have closed an announcement (for a day), which popups you have seen (for %d days), and the currency that you have chosen (for 30 days).', 'vitrin' ),
					$this->settings->number( 'popup_length' )
				),
				__( 'Their names start with vitrin_bar, goya_popup and vitrin_currency.', 'vitrin' ),
			],
			[
				__( 'Wishlist', 'vitrin' ),
				__( 'When you are logged in, we store your wishlist with your account: each product, the options that you chose, and when you saved it. It stays until you remove it or your account is deleted. A link that you share holds the products, and nothing about you.', 'vitrin' ),
				'',
			],
			[
				__( 'Stock alerts', 'vitrin' ),
				sprintf(
					/* translators: 1: days, such as 7. 2: days, such as 365. 3: days, such as 30. */
					__( 'If you ask to be told when a product is back, we store your e-mail address, the product, your language and the time, and use them for that alone. We delete a request that you do not confirm after %1$d days, and one that you confirm after %2$d days, or %3$d days after we have told you. The link in each message deletes it at once. To limit misuse, we briefly keep a code made from your IP address and one made from your e-mail address.', 'vitrin' ),
					Alerts::UNCONFIRMED_DAYS,
					$this->settings->number( 'stock_alert_days' ),
					Alerts::SENT_DAYS
				),
				'',
			],
			[
				__( 'Photos in reviews', 'vitrin' ),
				__( 'If you add photos to a review, we keep a copy of each without its location, file name or other metadata. They are public once we have approved the review, and are deleted with it.', 'vitrin' ),
				'',
			],
			[
				__( 'Searches', 'vitrin' ),
				sprintf(
					/* translators: %d: days, such as 90. */
					__( 'We count what is searched for in the shop: the words, their language, whether they found anything, and the last day. We keep that for %d days after the last such search, without noting who searched, and leave out what looks like an e-mail address or a phone or personal number.', 'vitrin' ),
					SearchCounts::KEPT_DAYS
				),
				'',
			],
			[
				__( 'Products that are bought together', 'vitrin' ),
				__( 'We note which products each paid order has, to suggest products that are often bought together. The suggestions are the same for everyone, and show nothing about you.', 'vitrin' ),
				'',
			],
		];
	}

	/** @return list<array{string, string, string}> */
	private static function sent(): array {
		return [
			[
				__( 'Statistics', 'vitrin' ),
				__( 'We load Google Tag Manager, which gives Google your IP address and details of your browser. We tell it which products you see, search for, save, put in your cart and buy, and of an order its number, amounts, coupons, and shipping and payment methods. For this, a cookie or our server keeps the changes to your cart for up to ten minutes, and your browser keeps, until you close the tab, which list you picked each product from and what has been reported.', 'vitrin' ),
				__( 'This applies when tracking is on. Add where your tags send the data, and for how long it is kept there. Vitrin waits for consent only if your consent plugin uses the WP Consent API.', 'vitrin' ),
			],
			[
				__( 'Videos', 'vitrin' ),
				__( 'When you play a product’s video, it is loaded from YouTube or Vimeo. They get your IP address and details of your browser, and may store data in it. Nothing is sent to them before you press play.', 'vitrin' ),
				'',
			],
			[
				__( 'Search service', 'vitrin' ),
				__( 'Our server sends the words that you search for and the filters that you choose to our search service, without your IP address or account.', 'vitrin' ),
				__( 'This applies when you have connected OpenSearch. Name the company that runs it.', 'vitrin' ),
			],
		];
	}
}
