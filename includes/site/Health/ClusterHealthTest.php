<?php
declare(strict_types=1);

namespace Vitrin\Health;

use Vitrin\OpenSearch\ClusterStatus;
use Vitrin\OpenSearch\Connection;

/**
 * Site Health's test of OpenSearch, on a site that uses it.
 *
 * @internal
 */
final class ClusterHealthTest {
	private const NAME = 'vitrin_opensearch';

	public function __construct( private readonly ClusterStatus $status ) {}

	public function register(): void {
		add_filter( 'site_status_tests', [ $this, 'add' ] );
	}

	/**
	 * @param array<string, array<string, mixed>> $tests
	 * @return array<string, array<string, mixed>>
	 */
	public function add( array $tests ): array {
		if ( Connection::current() ) {
			$tests['direct'][ self::NAME ] = [
				'label' => 'OpenSearch',
				'test'  => $this->run( ... ),
			];
		}
		return $tests;
	}

	/** @return array<string, mixed> */
	private function run(): array {
		$status  = $this->status->get();
		$is_well = $status['isWell'] ?? true;

		return [
			'test'        => self::NAME,
			'status'      => $is_well ? 'good' : 'critical',
			'label'       => $is_well
				? __( 'Vitrin can use OpenSearch', 'vitrin' )
				: __( 'Vitrin has trouble with OpenSearch', 'vitrin' ),
			'badge'       => [
				'label' => __( 'Performance', 'vitrin' ),
				'color' => 'blue',
			],
			'description' => '<p>' . esc_html( $status['text'] ?? '' ) . '</p>',
			'actions'     => sprintf(
				'<p><a href="%s">%s</a></p>',
				esc_url( admin_url( 'options-general.php?page=vitrin' ) ),
				esc_html__( 'Vitrin settings', 'vitrin' )
			),
		];
	}
}
