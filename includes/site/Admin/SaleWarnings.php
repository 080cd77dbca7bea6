<?php
declare(strict_types=1);

namespace Vitrin\Admin;

use Vitrin\Pricing\ListedSale;
use Vitrin\Pricing\SaleList;
use Vitrin\Settings\Settings;
use WP_Post;

/**
 * Warns of a sale that is no reduction, wherever the owner has just saved one.
 *
 * @internal
 */
final class SaleWarnings {
	private const MOST_NAMED = 5;

	/** @var array<int, list<ListedSale>> By parent, while its variations are listed. */
	private array $listed = [];

	public function __construct( private readonly SaleList $sales, private readonly Settings $settings ) {}

	public function register(): void {
		add_action( 'admin_notices', [ $this, 'after_product' ] );
		add_action( 'woocommerce_ajax_save_product_variations', [ $this, 'after_variations' ], PHP_INT_MAX );
		// Quick edit and the bulk edits draw their rows again.
		add_action( 'woocommerce_variation_header', [ $this, 'mark_variation' ] );
		add_action( 'manage_product_posts_custom_column', [ $this, 'mark_product' ], 20, 2 );
	}

	public function after_product(): void {
		// phpcs:ignore WordPress.Security.NonceVerification -- WordPress adds it to the address after a save.
		if ( 'product' === get_current_screen()?->id && isset( $_GET['message'] ) ) {
			$this->warn( (int) get_the_ID(), [] );
		}
	}

	/** WooCommerce puts the answer above the variations, in the place of the last that had this ID. */
	public function after_variations( mixed $id ): void {
		$this->warn( (int) $id, [ 'id' => 'woocommerce_errors' ] );
	}

	public function mark_variation( mixed $variation ): void {
		if ( $variation instanceof WP_Post ) {
			$sales = $this->listed[ $variation->post_parent ] ??= $this->unclaimed( $variation->post_parent );
			self::mark( in_array( $variation->ID, array_column( $sales, 'id' ), true ), 'span' );
		}
	}

	public function mark_product( mixed $column, mixed $id ): void {
		self::mark( 'price' === $column && $this->unclaimed( (int) $id ), 'div' );
	}

	private static function mark( bool $is_unclaimed, string $tag ): void {
		if ( $is_unclaimed ) {
			printf(
				'<%1$s class="vitrin-no-reduction"><span class="dashicons dashicons-warning" style="color:#996800;vertical-align:middle" aria-hidden="true"></span> %2$s</%1$s>',
				tag_escape( $tag ),
				esc_html__( 'No reduction', 'vitrin' )
			);
		}
	}

	/** @param array{id?: string} $options */
	private function warn( int $id, array $options ): void {
		$sales = array_reverse( $this->unclaimed( $id ) );
		if ( ! $sales ) {
			return;
		}
		$lines = array_map(
			static fn( ListedSale $sale ): string => esc_html(
				( $sale->id === $id ? '' : PriceWording::name( $sale->id ) . ': ' )
					. PriceWording::reason( $sale->verdict )
			),
			array_slice( $sales, 0, self::MOST_NAMED )
		);

		$heading = 1 === count( $sales )
			? __( 'This sale is no reduction under the EU rule, so shoppers see it as a plain price.', 'vitrin' )
			: sprintf(
				/* translators: %d: a number of variations. */
				_n( 'The sale of %d variation is no reduction under the EU rule, so shoppers see it as a plain price.', 'The sales of %d variations are no reductions under the EU rule, so shoppers see them as plain prices.', count( $sales ), 'vitrin' ), // phpcs:ignore Vitrin.Files.LineLength -- Wrapped, it would lose its comment in the template.
				count( $sales )
			);
		if ( current_user_can( PricesScreen::CAPABILITY ) ) {
			$lines[] = sprintf(
				'<a href="%s">%s</a>',
				esc_url( PricesScreen::history_url( $id ) ),
				esc_html__( 'See the price history', 'vitrin' )
			);
		}
		wp_admin_notice(
			implode( '</p><p>', [ '<strong>' . esc_html( $heading ) . '</strong>', ...$lines ] ),
			$options + [
				'type'       => 'warning',
				'attributes' => [ 'role' => 'alert' ],
			]
		);
	}

	/** @return list<ListedSale> */
	private function unclaimed( int $id ): array {
		return array_values(
			array_filter(
				$this->settings->is_on( 'eu_price_rule' ) ? $this->sales->of_product( $id ) : [],
				static fn( ListedSale $sale ): bool => ! $sale->verdict->is_reduction()
			)
		);
	}
}
