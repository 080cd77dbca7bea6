<?php
declare(strict_types=1);

namespace Vitrin\Admin;

use Vitrin\Pricing\Attestation;
use Vitrin\Pricing\EarlierPrices;
use Vitrin\Pricing\PeriodNote;
use Vitrin\Pricing\PriceBackfill;
use Vitrin\Pricing\PriceHistory;
use Vitrin\Pricing\PriceImport;
use Vitrin\Pricing\PriceLog;
use WP_Error;

/**
 * The days before the history begins: importing another plugin's log, and attesting the regular prices.
 *
 * @phpstan-import-type Run from PriceBackfill
 *
 * @internal
 */
final class EarlierPricesTab implements PricesForm {
	private const ATTESTED            = 'attested';
	private const ATTESTED_WITH_SALES = 'attested-with-sales';

	public readonly PriceBackfill $backfill;

	/** @param array<string, PriceLog> $logs By the plugin's slug. */
	public function __construct( private readonly PriceHistory $history, private readonly array $logs ) {
		$this->backfill = new PriceBackfill(
			$history,
			array_map( static fn( PriceLog $log ): EarlierPrices => new PriceImport( $log ), $logs ) + [
				self::ATTESTED            => new Attestation( false ),
				self::ATTESTED_WITH_SALES => new Attestation( true ),
			]
		);
	}

	public function title(): string {
		return __( 'Earlier prices', 'vitrin' );
	}

	public function save( array $fields ): string|WP_Error {
		if ( isset( $fields['withdraw'] ) ) {
			return $this->withdraw();
		}
		$source = $fields['import'] ?? null;
		if ( ! is_string( $source ) || ! isset( $this->logs[ $source ] ) ) {
			if ( empty( $fields['attest'] ) ) {
				return new WP_Error(
					'vitrin_attest',
					__( 'Nothing was changed. Tick the statement to attest it.', 'vitrin' )
				);
			}
			$source = empty( $fields['with_sales'] ) ? self::ATTESTED : self::ATTESTED_WITH_SALES;
		}
		$this->backfill->start( $source );

		return self::progress( $this->backfill->runs()[ $source ] ?? null );
	}

	public function render(): void {
		$this->backfill->resume();
		printf( '<p>%s</p>', esc_html__( 'A sale is a reduction only if the 30 days before it are known. Here you can fill in the days before Vitrin began recording. What it has recorded is never changed.', 'vitrin' ) );
		$this->render_imports();
		$this->render_attestation();
	}

	private function withdraw(): string|WP_Error {
		array_map( $this->backfill->forget( ... ), [ self::ATTESTED, self::ATTESTED_WITH_SALES ] );
		$note = PeriodNote::by_current_user( true, __( 'The attestation was withdrawn.', 'vitrin' ) );

		return $this->history->strike_attested( $note )
			? $note->reason
			: new WP_Error( 'vitrin_failed', __( 'Nothing was saved: the database refused the change.', 'vitrin' ) );
	}

	private function render_imports(): void {
		printf( '<h2>%s</h2>', esc_html__( 'Import from another plugin', 'vitrin' ) );
		$found = array_filter( $this->logs, static fn( PriceLog $log ): bool => $log->has_data() );
		printf(
			'<p>%s</p>',
			esc_html(
				$found
					? __( 'Import only from a plugin that was active until Vitrin took over. Each price is taken to have lasted until the next one in its log, so a change that it missed is missed here too. Importing twice does no harm.', 'vitrin' )
					: sprintf(
						/* translators: %s: the names of plugins. */
						__( 'No price history was found from any of these plugins: %s', 'vitrin' ),
						implode( ', ', array_map( static fn( PriceLog $log ): string => $log->name(), $this->logs ) )
					)
			)
		);
		foreach ( $found as $slug => $log ) {
			PricesScreen::open_form();
			printf(
				'<p><button class="button" name="import" value="%s">%s</button></p><p class="description">%s</p></form>',
				esc_attr( $slug ),
				/* translators: %s: the name of a plugin. */
				esc_html( sprintf( __( 'Import from %s', 'vitrin' ), $log->name() ) ),
				esc_html( $log->blind_spot() )
			);
			/* translators: 1: a person's name. 2: a date and time. */
			$this->render_run( $slug, __( 'Imported by %1$s, %2$s.', 'vitrin' ) );
		}
	}

	private function render_attestation(): void {
		printf(
			'<h2>%s</h2><p>%s</p>',
			esc_html__( 'Attest your regular prices', 'vitrin' ),
			esc_html__( 'Shoppers are then told these as prior prices, on your word. If it does not hold for a product, strike the attested period in its price history afterwards.', 'vitrin' )
		);
		PricesScreen::open_form();
		printf(
			'<p><label><input type="checkbox" name="attest" required> %s</label></p><p><label><input type="checkbox" name="with_sales"> %s</label></p><p><button class="button button-primary">%s</button></p></form>',
			esc_html__( 'For the 30 days before its price history begins, each product was on offer at the regular price that it begins with, and at no lower price.', 'vitrin' ),
			esc_html__( 'Also, each product that has been on sale since its history began was on offer at today’s regular price, and no lower, for the 30 days before that sale.', 'vitrin' ),
			esc_html__( 'Attest', 'vitrin' )
		);
		$made = array_intersect( [ self::ATTESTED, self::ATTESTED_WITH_SALES ], array_keys( $this->backfill->runs() ) );
		foreach ( $made as $source ) {
			/* translators: 1: a person's name. 2: a date and time. */
			$this->render_run( $source, __( 'Attested by %1$s, %2$s.', 'vitrin' ) );
		}
		if ( $made ) {
			PricesScreen::open_form();
			printf(
				'<p><button class="button" name="withdraw">%s</button></p></form>',
				esc_html__( 'Withdraw the attestation', 'vitrin' )
			);
		}
	}

	private function render_run( string $source, string $sentence ): void {
		$run = $this->backfill->runs()[ $source ] ?? null;
		if ( $run ) {
			printf(
				'<p>%s %s</p>',
				esc_html( sprintf( $sentence, $run['user'], PriceWording::time( $run['time'] ) ) ),
				esc_html( self::progress( $run ) )
			);
		}
	}

	/** @param Run|null $run */
	private static function progress( ?array $run ): string {
		return sprintf(
			$run['is_done'] ?? false
				/* translators: %s: a number. */
				? __( 'Products and variations that got earlier prices: %s', 'vitrin' )
				/* translators: %s: a number. */
				: __( 'The work goes on in the background. Products and variations that have got earlier prices so far: %s', 'vitrin' ),
			number_format_i18n( $run['count'] ?? 0 )
		);
	}
}
