<?php
declare(strict_types=1);

namespace Vitrin\StockAlerts;

use WP_Error;

/**
 * Stock alerts in WordPress's export and erasure of personal data.
 *
 * @internal
 */
final class AlertPrivacy {
	private const GROUP = 'vitrin-stock-alerts';

	public function __construct( private readonly Alerts $alerts ) {}

	public function register(): void {
		add_filter( 'wp_privacy_personal_data_exporters', fn( array $all ): array => $all + $this->as( 'export' ) );
		add_filter( 'wp_privacy_personal_data_erasers', fn( array $all ): array => $all + $this->as( 'erase' ) );
	}

	/** @return array{data: list<array<string, mixed>>, done: true}|WP_Error */
	public function export( string $email ): array|WP_Error {
		$alerts = $this->alerts->of( $email );
		if ( null === $alerts ) {
			return Alerts::failure();
		}

		$field = static fn( string $name, mixed $value ): array => compact( 'name', 'value' );
		$data  = [];
		foreach ( $alerts as $alert ) {
			$name  = AlertItem::of( $alert )?->name() ?? "#$alert->item_id";
			$state = match ( $alert->state ) {
				Alert::WAITING => _x( 'Waiting', 'stock alerts', 'vitrin' ),
				Alert::SENT => _x( 'Sent', 'stock alerts', 'vitrin' ),
				default => _x( 'Not confirmed', 'stock alerts', 'vitrin' ),
			};
			$data[] = [
				'group_id'    => self::GROUP,
				'group_label' => __( 'Stock alerts', 'vitrin' ),
				'item_id'     => self::GROUP . "-$alert->id",
				'data'        => [
					$field( __( 'E-mail address', 'vitrin' ), $alert->email ),
					// The export prints a value as HTML.
					$field( __( 'Product', 'vitrin' ), esc_html( $name ) ),
					$field( __( 'Status', 'vitrin' ), $state ),
					$field( __( 'Language', 'vitrin' ), $alert->locale ),
					$field( __( 'Date', 'vitrin' ), wp_date( 'Y-m-d H:i', $alert->requested_at ) ),
				],
			];
		}
		return compact( 'data' ) + [ 'done' => true ];
	}

	/** @return array{items_removed: bool, items_retained: bool, messages: list<string>, done: true} */
	public function erase( string $email ): array {
		$had_alerts = [] !== $this->alerts->of( $email );
		$is_gone    = $this->alerts->remove_all( $email );

		return [
			'items_removed'  => $had_alerts && $is_gone,
			'items_retained' => ! $is_gone,
			'messages'       => $is_gone ? [] : [ Alerts::failure()->get_error_message() ],
			'done'           => true,
		];
	}

	/**
	 * @param 'export'|'erase' $method
	 * @return array<string, array<string, mixed>>
	 */
	private function as( string $method ): array {
		$role = 'export' === $method ? 'exporter' : 'eraser';
		return [
			self::GROUP => [
				"{$role}_friendly_name" => __( 'Stock alerts', 'vitrin' ),
				'callback'              => [ $this, $method ],
			],
		];
	}
}
