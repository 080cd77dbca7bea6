<?php
declare(strict_types=1);

namespace Vitrin\Settings;

/**
 * How the settings screen groups and explains the settings. It is kept apart from
 * the schema, so that a setting can be read before translations have loaded.
 *
 * @phpstan-type Group array{
 *     title: string,
 *     fields: array<string, array{label: string, help: string, options?: array<string, string>}>,
 * }
 *
 * @internal
 */
final class SettingsWording {
	/** @return list<Group> */
	public static function groups(): array {
		return [
			[
				'title'  => __( 'Mini cart', 'vitrin' ),
				'fields' => [
					'cart_icon'              => [
						'label'   => __( 'The cart button', 'vitrin' ),
						'help'    => __( 'On the cart and checkout pages it is always a link.', 'vitrin' ),
						'options' => [
							'mini-cart' => __( 'Opens the mini cart', 'vitrin' ),
							'link'      => __( 'Links to the cart page', 'vitrin' ),
						],
					],
					'minicart_auto'          => [
						'label' => __( 'Open after a product is added', 'vitrin' ),
						'help'  => __( 'When this is off, a short message confirms it instead.', 'vitrin' ),
					],
					'minicart_free_shipping' => [
						'label' => __( 'Show progress towards free shipping', 'vitrin' ),
						'help'  => __( 'The amount comes from your shipping zones.', 'vitrin' ),
					],
					'minicart_coupon'        => [
						'label' => __( 'Show a coupon field', 'vitrin' ),
						'help'  => __( 'Coupons must also be enabled in WooCommerce.', 'vitrin' ),
					],
					'minicart_cross_sells'   => [
						'label' => __( 'Suggest cross-sells', 'vitrin' ),
						'help'  => __( 'Up to three of those linked to the products in the cart.', 'vitrin' ),
					],
				],
			],
			[
				'title'  => __( 'Product page', 'vitrin' ),
				'fields' => [
					'swatch_own_attributes'       => [
						'label'   => __( 'Attributes typed on a product', 'vitrin' ),
						'help'    => __( 'Shop-wide attributes have a type of their own, under Products → Attributes.', 'vitrin' ),
						'options' => [
							'button' => __( 'Show as buttons', 'vitrin' ),
							'select' => __( 'Show as a drop-down list', 'vitrin' ),
						],
					],
					'swatch_deselect_unavailable' => [
						'label' => __( 'Let shoppers pick an unavailable option', 'vitrin' ),
						'help'  => __( 'The choices that rule it out are cleared. When this is off, it is disabled.', 'vitrin' ),
					],
					'swatch_clear_on_reselect'    => [
						'label' => __( 'Clear a swatch when it is picked again', 'vitrin' ),
						'help'  => __( 'The “Clear” link is there either way.', 'vitrin' ),
					],
					'low_stock_threshold'         => [
						'label' => __( 'Say how many are left, up to', 'vitrin' ),
						'help'  => __( 'Use 0 to leave it to WooCommerce’s own stock text.', 'vitrin' ),
					],
					'related_slider'              => [
						'label' => __( 'Allow sliders of related products', 'vitrin' ),
						'help'  => __( 'When this is off, related products, up-sells and cross-sells are always a grid.', 'vitrin' ),
					],
				],
			],
			[
				'title'  => __( 'Product lists', 'vitrin' ),
				'fields' => [
					'shop_infinite_load' => [
						'label'   => __( 'The shop’s further pages', 'vitrin' ),
						'help'    => __( 'For an archive grid that has no choice of its own.', 'vitrin' ),
						'options' => [
							'button' => __( 'A “Load more” button', 'vitrin' ),
							'scroll' => __( 'Load while scrolling', 'vitrin' ),
							'links'  => __( 'Page links', 'vitrin' ),
						],
					],
					'shop_update_url'    => [
						'label' => __( 'Keep the address in step as more is loaded', 'vitrin' ),
						'help'  => __( 'A shared or reloaded address then opens at the page that was reached.', 'vitrin' ),
					],
					'number_fields'      => [
						'label' => __( 'Custom fields to filter by', 'vitrin' ),
						'help'  => __( 'The keys of up to 20 fields that hold a number, with commas: screen_size, volume. Shoppers can filter by these, so name none that is private. Then add each to the Shop Filters block, which offers price, length, width, height, weight and attributes already.', 'vitrin' ),
					],
					'sale_badge'         => [
						'label'   => __( 'The sale badge', 'vitrin' ),
						'help'    => __( 'A percentage is shown only when it holds for every variation.', 'vitrin' ),
						'options' => [
							'text'    => __( 'Says “Sale”', 'vitrin' ),
							'percent' => __( 'Shows the percentage', 'vitrin' ),
						],
					],
					'new_badge_days'     => [
						'label' => __( 'Days a product counts as new', 'vitrin' ),
						'help'  => __( 'Use 0 to hide the “New” badge.', 'vitrin' ),
					],
					'slider_speed'       => [
						'label' => __( 'Slider speed', 'vitrin' ),
						'help'  => __( 'How long one move takes, in milliseconds.', 'vitrin' ),
					],
				],
			],
			[
				'title'  => __( 'Search', 'vitrin' ),
				'fields' => [
					'ajaxSearchActive' => [
						'label' => __( 'Suggest products while a shopper types', 'vitrin' ),
						'help'  => __( 'When this is off, the search block is a plain form.', 'vitrin' ),
					],
					'search_pages'     => [
						'label' => __( 'Suggest pages and posts too', 'vitrin' ),
						'help'  => __( 'Such as your returns policy or size guide, by their titles and headings.', 'vitrin' ),
					],
					'search_results'   => [
						'label'   => __( 'The page of results is searched by', 'vitrin' ),
						'help'    => __( 'Until you choose, publishing a page or widget with the search block changes this to Vitrin, so that suggestions and results agree.', 'vitrin' ),
						'options' => [
							'template'    => __( 'Vitrin, if that page has its search or product list', 'vitrin' ),
							'vitrin'      => __( 'Vitrin', 'vitrin' ),
							'woocommerce' => __( 'WooCommerce, or another plugin', 'vitrin' ),
						],
					],
					'search_fields'    => [
						'label' => __( 'Custom fields to search in', 'vitrin' ),
						'help'  => __( 'Their keys, with commas between, such as “material, _isbn”. Anyone can find a product by what they hold.', 'vitrin' ),
					],
					'search_synonyms'  => [
						'label' => __( 'Synonyms', 'vitrin' ),
						'help'  => __( 'One group to a line: “sweater, jumper” works both ways, and “couch => sofa” one way. A line that starts with # is a comment. Rows from a spreadsheet can be pasted as they are.', 'vitrin' ),
					],
					'search_report'    => [
						'label' => __( 'Count what shoppers search for', 'vitrin' ),
						'help'  => __( 'Only the words and a count are kept. Turning this off deletes them.', 'vitrin' ),
					],
					'search_early'     => [
						'label' => __( 'Answer suggestions before other plugins load', 'vitrin' ),
						'help'  => __( 'Guests get them sooner. This adds a small file to the must-use plugins, and turning it off removes that.', 'vitrin' ),
					],
				],
			],
			ReviewSettings::group(),
			DeliverySettings::group(),
			StockAlertSettings::group(),
			BoughtTogetherSettings::group(),
			ReductionSettings::group(),
			[
				'title'  => __( 'Wishlist', 'vitrin' ),
				'fields' => [
					'ajaxWishlistCounter' => [
						'label' => __( 'Follow YITH Wishlist’s buttons', 'vitrin' ),
						'help'  => __( 'While that plugin is active, its buttons update the count of the wishlist link.', 'vitrin' ),
					],
				],
			],
			[
				'title'  => __( 'Cart and checkout', 'vitrin' ),
				'fields' => [
					'dress_checkout'     => [
						'label' => __( 'Dress WooCommerce’s cart, checkout and forms', 'vitrin' ),
						'help'  => __( 'Adds the free shipping bar, a cross-sell slider, quantity steppers, floating labels and tabs on the login page.', 'vitrin' ),
					],
					'checkoutTermsPopup' => [
						'label' => __( 'Show the terms and conditions in a popup', 'vitrin' ),
						'help'  => __( 'The page is chosen in WooCommerce’s advanced settings.', 'vitrin' ),
					],
				],
			],
			[
				'title'  => __( 'Portfolio', 'vitrin' ),
				'fields' => [
					'portfolio' => [
						'label' => __( 'Add a portfolio', 'vitrin' ),
						'help'  => __( 'With its own categories and templates. Turning it off hides the items, and deletes nothing.', 'vitrin' ),
					],
				],
			],
			[
				'title'  => __( 'Speed', 'vitrin' ),
				'fields' => [
					'lean_pages'        => [
						'label' => __( 'Lean pages', 'vitrin' ),
						'help'  => __( 'Leaves out jQuery and WooCommerce’s classic scripts and styles wherever nothing on the page needs them. The cart, checkout and account pages always keep them.', 'vitrin' ),
					],
					'prepare_next_page' => [
						'label' => __( 'Prepare the next page', 'vitrin' ),
						'help'  => __( 'The browser fetches the product that a shopper is about to open, so that it shows at once. Your server gets some requests for pages that are never opened.', 'vitrin' ),
					],
				],
			],
			[
				'title'  => __( 'Tracking', 'vitrin' ),
				'fields' => [
					'tracking'            => [
						'label' => __( 'Report shopping to the data layer', 'vitrin' ),
						'help'  => __( 'As GA4 events, for Google Tag Manager. To see them, open the shop and choose “Data layer” in the admin bar.', 'vitrin' ),
					],
					'tracking_container'  => [
						'label' => __( 'Container ID', 'vitrin' ),
						'help'  => __( 'Such as GTM-ABC1234. Leave it empty if something else loads the tag manager.', 'vitrin' ),
					],
					'tracking_data_layer' => [
						'label' => __( 'Data layer name', 'vitrin' ),
						'help'  => __( 'Letters and digits, with no spaces. It is usually “dataLayer”.', 'vitrin' ),
					],
					'tracking_item_id'    => [
						'label'   => __( 'Identify products by', 'vitrin' ),
						'help'    => __( 'Use the same as in your product feed. A product without a SKU goes by its ID.', 'vitrin' ),
						'options' => [
							'sku' => __( 'SKU', 'vitrin' ),
							'id'  => __( 'Product ID', 'vitrin' ),
						],
					],
					'tracking_with_tax'   => [
						'label' => __( 'Report prices with tax', 'vitrin' ),
						'help'  => __( 'GA4 defines an event’s value without tax. This holds for shipping too.', 'vitrin' ),
					],
					'tracking_batch'      => [
						'label' => __( 'Products in one list event', 'vitrin' ),
						'help'  => __( 'At most 200.', 'vitrin' ),
					],
					'tracking_timeout'    => [
						'label' => __( 'Longest wait after a click on a product', 'vitrin' ),
						'help'  => __( 'In milliseconds, for the tags to fire. Nobody waits if the tag manager has not loaded.', 'vitrin' ),
					],
				],
			],
			[
				'title'  => __( 'Campaigns', 'vitrin' ),
				'fields' => [
					'popup_length'       => [
						'label' => __( 'Days before a popup is shown again', 'vitrin' ),
						'help'  => __( 'Use 0 for once each time the browser is started. A popup with new content is shown regardless.', 'vitrin' ),
					],
					'pageLoadTransition' => [
						'label' => __( 'Cover pages while they load', 'vitrin' ),
						'help'  => __( 'For three seconds at most. It makes pages appear later, not sooner.', 'vitrin' ),
					],
				],
			],
			[
				'title'  => __( 'Classic themes', 'vitrin' ),
				'fields' => [
					'classic_header'           => [
						'label' => __( 'Shop icons in the header', 'vitrin' ),
						'help'  => __( 'Search, account, wishlist and the mini cart, at the end of your theme’s main menu.', 'vitrin' ),
					],
					'classic_paper'            => [
						'label' => __( 'Background of panels and badges', 'vitrin' ),
						'help'  => __( 'As a code such as #f6f4ef. Leave it empty to follow the theme.', 'vitrin' ),
					],
					'classic_ink'              => [
						'label' => __( 'Text colour', 'vitrin' ),
						'help'  => __( 'As a code such as #f6f4ef. Leave it empty to follow the theme.', 'vitrin' ),
					],
					'classic_button'           => [
						'label' => __( 'Button colour', 'vitrin' ),
						'help'  => __( 'As a code such as #f6f4ef. Leave it empty to follow the theme.', 'vitrin' ),
					],
					'classic_width'            => [
						'label' => __( 'Width of the shop’s pages', 'vitrin' ),
						'help'  => __( 'In pixels. Use 0 to follow the theme’s header.', 'vitrin' ),
					],
					'classic_loop_swatches'    => [
						'label' => __( 'Swatches in WooCommerce’s product lists', 'vitrin' ),
						'help'  => __( 'The colours of each product, which swap its picture.', 'vitrin' ),
					],
					'classic_loop_quick_view'  => [
						'label' => __( 'Quick view in WooCommerce’s product lists', 'vitrin' ),
						'help'  => __( 'Shoppers choose and buy without leaving the list.', 'vitrin' ),
					],
					'classic_loop_wishlist'    => [
						'label' => __( 'Wishlist hearts in WooCommerce’s product lists', 'vitrin' ),
						'help'  => __( 'Guests need a page with the Wishlist block to see what they have saved.', 'vitrin' ),
					],
					'classic_product_swatches' => [
						'label' => __( 'Swatches on WooCommerce’s product page', 'vitrin' ),
						'help'  => __( 'A variable product gets Vitrin’s form in place of the drop-down lists.', 'vitrin' ),
					],
					'classic_product_wishlist' => [
						'label' => __( 'A wishlist button on WooCommerce’s product page', 'vitrin' ),
						'help'  => __( 'It goes under the add to cart button.', 'vitrin' ),
					],
				],
			],
			[
				'title'  => __( 'Uninstalling', 'vitrin' ),
				'fields' => [
					'delete_data' => [
						'label' => __( 'Remove Vitrin’s data when the plugin is deleted', 'vitrin' ),
						'help'  => __( 'Settings, wishlists, the price history, product video links and your edits to Vitrin’s templates are then gone for good. Deactivating never removes anything.', 'vitrin' ),
					],
				],
			],
		];
	}
}
