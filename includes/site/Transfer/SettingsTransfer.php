<?php
declare(strict_types=1);

namespace Vitrin\Transfer;

use Vitrin\Pricing\PerishableCategories;
use Vitrin\Settings\Settings;

/**
 * Exports the sections, and imports all of them or none.
 *
 * @internal
 */
final class SettingsTransfer {
	public const SECTIONS = [
		SettingsSection::NAME,
		CardSection::NAME,
		BadgesSection::NAME,
		RulesSection::NAME,
		PerishablesSection::NAME,
	];

	public function __construct(
		private readonly Settings $settings,
		private readonly PerishableCategories $perishables,
		private readonly bool $has_shop,
	) {}

	/**
	 * @param list<string> $names Of `SECTIONS`.
	 * @return array<string, mixed>
	 */
	public function export( array $names, TransferLog $log ): array {
		$sections = array_intersect_key( $this->sections(), array_flip( $names ) );
		$lacking  = array_diff( $names, array_keys( $sections ) );
		if ( $lacking ) {
			$log->warn( implode( ', ', $lacking ), __( 'Left out, since WooCommerce is not active.', 'vitrin' ) );
		}
		return array_map( static fn( Section $section ): mixed => $section->export( $log ), $sections );
	}

	/**
	 * @param array<mixed> $file  As `SettingsFile::decode()` gives it.
	 * @param list<string> $names The sections to import, if the file has them.
	 * @return list<SectionChange>
	 */
	public function plan( array $file, array $names, TransferLog $log ): array {
		$log->refuse_unknown( $file, self::SECTIONS, '' );
		$names = array_intersect( $names, array_keys( $file ) );
		if ( ! $names && ! $log->faults ) {
			$log->fault( '', __( 'The file has no section to import.', 'vitrin' ) );
		}

		$changes = [];
		foreach ( $names as $name ) {
			$section = $this->sections()[ $name ] ?? null;
			if ( ! $section ) {
				$log->fault( $name, __( 'This needs WooCommerce. Activate it, or give --only=settings.', 'vitrin' ) );
			}
			$changes[] = $section?->plan( $file[ $name ], $log );
		}
		return array_values( array_filter( $changes ) );
	}

	/**
	 * Saves the settings last, since some of their effects cannot be undone: turning the search report off deletes it.
	 *
	 * @param list<SectionChange> $changes In the order of `SECTIONS`.
	 */
	public function carry_out( array $changes, TransferLog $log ): void {
		$undos = [];
		foreach ( array_reverse( $changes ) as $change ) {
			if ( ! ( $change->save )() ) {
				$log->fault( '', __( 'The database refused the change.', 'vitrin' ) );
				foreach ( array_filter( $undos ) as $name => $undo ) {
					if ( ! $undo() ) {
						$text = __( 'This section alone was saved, and could not be put back.', 'vitrin' );
						$log->fault( $name, $text );
					}
				}
				return;
			}
			$undos[ $change->rows[0]['name'] ] = $change->undo;
		}
	}

	/** @return array<string, Section> Those that this site has. */
	private function sections(): array {
		return [ SettingsSection::NAME => new SettingsSection( $this->settings ) ] + ( $this->has_shop ? [
			CardSection::NAME        => new CardSection(),
			BadgesSection::NAME      => new BadgesSection(),
			RulesSection::NAME       => new RulesSection(),
			PerishablesSection::NAME => new PerishablesSection( $this->perishables ),
		] : [] );
	}
}
