<?php
declare(strict_types=1);

namespace Vitrin\Admin;

use Vitrin\Commerce\PriceText;
use Vitrin\Pricing\ListedSale;
use Vitrin\Pricing\SaleList;

/**
 * Each running or scheduled sale, what may be claimed of it, and why not.
 *
 * @internal
 */
final class SalesTab implements PricesTab {
	private const PER_PAGE = 50;

	public function __construct( private readonly SaleList $sales ) {}

	public function title(): string {
		return _x( 'Sales', 'lowered prices', 'vitrin' );
	}

	public function render(): void {
		$view   = PricesScreen::asked( 'view' );
		$view   = in_array( $view, SaleList::VIEWS, true ) ? $view : 'all';
		$search = PricesScreen::asked( 's' );
		$page   = min( max( 1, (int) PricesScreen::asked( 'paged' ) ), 1000000 );

		[ $sales, $total ] = $this->sales->page( $view, $search, ( $page - 1 ) * self::PER_PAGE, self::PER_PAGE );

		$this->render_bar( $view, $search );
		if ( $sales ) {
			$this->render_table( $sales );
		} else {
			printf( '<p>%s</p>', esc_html__( 'No sales were found.', 'vitrin' ) );
		}
		$links = paginate_links(
			[
				'base'    => PricesScreen::url( [ 'view' => $view ] ) . '%_%',
				'format'  => '&paged=%#%',
				'current' => $page,
				'total'   => (int) ceil( $total / self::PER_PAGE ),
			]
		);
		$count = number_format_i18n( $total );
		printf(
			'<div class="tablenav"><div class="tablenav-pages"><span class="displaying-num">%s</span> %s</div></div>',
			/* translators: %s: how many products and variations have a lowered price. */
			esc_html( sprintf( _n( '%s lowered price', '%s lowered prices', $total, 'vitrin' ), $count ) ),
			wp_kses_post(
				strtr(
					(string) $links,
					[
						'page-numbers current' => 'button disabled',
						'page-numbers dots'    => 'dots',
						'page-numbers'         => 'button',
					]
				)
			)
		);
	}

	private function render_bar( string $current, string $search ): void {
		$views = [
			'all'       => _x( 'All', 'sales', 'vitrin' ),
			'running'   => _x( 'Running', 'sales', 'vitrin' ),
			'scheduled' => _x( 'Scheduled', 'sales', 'vitrin' ),
			'unclaimed' => __( 'No reduction', 'vitrin' ),
		];
		echo '<div class="vitrin-prices__bar"><ul class="subsubsub">';
		foreach ( $views as $view => $label ) {
			printf(
				'<li><a href="%s"%s>%s</a>%s</li>',
				esc_url(
					PricesScreen::url(
						array_filter(
							[
								'view' => $view,
								's'    => $search,
							]
						)
					)
				),
				$view === $current ? ' class="current" aria-current="page"' : '',
				esc_html( $label ),
				esc_html( array_key_last( $views ) === $view ? '' : ' |&nbsp;' )
			);
		}
		printf(
			'</ul><form role="search"><input type="hidden" name="post_type" value="product"><input type="hidden" name="page" value="%1$s"><input type="hidden" name="view" value="%2$s"><input type="search" name="s" value="%3$s" aria-label="%4$s" placeholder="%4$s"> <button class="button">%5$s</button></form></div>',
			esc_attr( PricesScreen::asked( 'page' ) ),
			esc_attr( $current ),
			esc_attr( $search ),
			esc_attr__( 'Name or SKU', 'vitrin' ),
			esc_html__( 'Search sales', 'vitrin' )
		);
	}

	/** @param list<ListedSale> $sales */
	private function render_table( array $sales ): void {
		_prime_post_caches( [ ...array_column( $sales, 'id' ), ...array_column( $sales, 'parent_id' ) ], false, false );
		PricesScreen::open_table(
			$this->title(),
			[
				__( 'Product', 'vitrin' ),
				__( 'What may be claimed', 'vitrin' ),
				__( 'Regular price', 'vitrin' ),
				__( 'Sale price', 'vitrin' ),
				_x( 'When', 'the dates of a sale', 'vitrin' ),
			]
		);
		foreach ( $sales as $sale ) {
			printf(
				'<tr><th scope="row"><a href="%s"><strong>%s</strong></a></th><td><span class="dashicons dashicons-%s" aria-hidden="true"></span> <strong>%s</strong><p>%s</p></td><td>%s</td><td>%s</td><td>%s</td></tr>',
				esc_url( PricesScreen::history_url( $sale->id ) ),
				esc_html( PriceWording::name( $sale->id ) ),
				$sale->verdict->is_reduction() ? 'yes-alt' : 'warning',
				esc_html( PriceWording::claim( $sale->verdict ) ),
				esc_html( PriceWording::reason( $sale->verdict ) ),
				esc_html( PriceText::of_amount( $sale->regular ) ),
				esc_html( PriceText::of_amount( $sale->price ) ),
				nl2br( esc_html( self::dates( $sale ) ) )
			);
		}
		PricesScreen::close_table();
	}

	private static function dates( ListedSale $sale ): string {
		$since = $sale->verdict->since;
		$start = match ( true ) {
			/* translators: %s: a date. */
			$sale->starts_at > 0 => sprintf( __( 'Starts %s', 'vitrin' ), PriceWording::date( $sale->starts_at ) ),
			/* translators: %s: a date. */
			$since > 0 => sprintf( __( 'Since %s', 'vitrin' ), PriceWording::date( $since ) ),
			default => _x( 'Running', 'a sale', 'vitrin' ),
		};
		return $sale->ends_at
			/* translators: %s: a date. */
			? "$start\n" . sprintf( __( 'Ends %s', 'vitrin' ), PriceWording::date( $sale->ends_at ) )
			: $start;
	}
}
