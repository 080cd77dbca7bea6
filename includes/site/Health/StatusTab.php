<?php
declare(strict_types=1);

namespace Vitrin\Health;

use Vitrin\OpenSearch\ClusterStatus;
use Vitrin\OpenSearch\Connection;

/**
 * Vitrin's tests on Site Health's Status tab. WordPress also runs them once a week, for the dashboard's count.
 *
 * @internal
 */
final class StatusTab {
	public function __construct(
		private readonly TableCheck $tables,
		private readonly IndexCheck $index,
		private readonly ClashCheck $clashes,
		private readonly ClusterStatus $cluster,
	) {}

	/**
	 * @param array<string, array<string, mixed>> $tests
	 * @return array<string, array<string, mixed>>
	 */
	public function add( array $tests ): array {
		// The tables come first, since mending one may start a build of the index.
		$checks = [
			'tables' => $this->tables->run( ... ),
			'index'  => $this->index->run( ... ),
			'queue'  => ( new QueueCheck() )->run( ... ),
		];
		if ( Connection::current() ) {
			$checks['opensearch'] = $this->check_cluster( ... );
		}
		foreach ( $this->clashes->run() as $name => $finding ) {
			$checks[ $name ] = static fn(): Finding => $finding;
		}

		foreach ( $checks as $name => $check ) {
			$tests['direct'][ "vitrin_$name" ] = [
				'label' => __( 'Vitrin', 'vitrin' ),
				'test'  => static fn(): array => $check()->result( "vitrin_$name" ),
			];
		}
		return $tests;
	}

	private function check_cluster(): Finding {
		$status  = $this->cluster->get();
		$is_well = $status['isWell'] ?? true;

		return new Finding(
			$is_well ? Finding::GOOD : Finding::CRITICAL,
			$is_well
				? __( 'Vitrin can use OpenSearch', 'vitrin' )
				: __( 'Vitrin has trouble with OpenSearch', 'vitrin' ),
			[ $status['text'] ?? '' ],
			Finding::settings_link()
		);
	}
}
