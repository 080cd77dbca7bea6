<?php
declare(strict_types=1);

namespace Vitrin\Health;

/**
 * One result on Site Health's Status tab.
 *
 * @internal
 */
final class Finding {
	public const GOOD        = 'good';
	public const RECOMMENDED = 'recommended';
	public const CRITICAL    = 'critical';

	/**
	 * All texts are plain, and escaped here.
	 *
	 * @param list<string>          $paragraphs What it means, and what to do.
	 * @param array<string, string> $links      Addresses, by their text.
	 * @param list<string>          $details    Names of files or tables, or errors.
	 */
	public function __construct(
		private readonly string $status,
		private readonly string $label,
		private readonly array $paragraphs,
		private readonly array $links = [],
		private readonly array $details = [],
	) {}

	/** @return array<string, string> */
	public static function settings_link(): array {
		return [ __( 'Vitrin settings', 'vitrin' ) => admin_url( 'options-general.php?page=vitrin' ) ];
	}

	/** @return array<string, mixed> In the form that Site Health asks of a test. */
	public function result( string $test ): array {
		$each    = static fn( string $format, array $texts ): string =>
			implode( '', array_map( static fn( string $text ) => sprintf( $format, esc_html( $text ) ), $texts ) );
		$details = $each( '<li><code>%s</code></li>', $this->details );
		$actions = '';
		foreach ( $this->links as $text => $url ) {
			$actions .= sprintf( '<p><a href="%s">%s</a></p>', esc_url( $url ), esc_html( $text ) );
		}

		return [
			'test'        => $test,
			'status'      => $this->status,
			'label'       => $this->label,
			'badge'       => [
				'label' => __( 'Vitrin', 'vitrin' ),
				'color' => 'blue',
			],
			'description' => $each( '<p>%s</p>', $this->paragraphs ) . ( $details ? "<ul>$details</ul>" : '' ),
			'actions'     => $actions,
		];
	}
}
