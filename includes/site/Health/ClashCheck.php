<?php
declare(strict_types=1);

namespace Vitrin\Health;

use Vitrin\Admin\OutdatedViewsNotice;
use Vitrin\Compat\PluginClashes;
use Vitrin\EarlySearch\EarlyFile;
use Vitrin\EarlySearch\EarlySearchSubject;
use Vitrin\EarlySearch\EarlySwitch;
use Vitrin\Settings\Settings;

/**
 * What on this site is known to work against Vitrin: other plugins, a theme's outdated views, or the state of the early
 * answer's file.
 *
 * @internal
 */
final class ClashCheck {
	public function __construct( private readonly PluginClashes $plugins, private readonly Settings $settings ) {}

	/** @return non-empty-array<string, Finding> One for each clash, or one that says that there is none. */
	public function run(): array {
		$links    = [ __( 'Manage plugins', 'vitrin' ) => admin_url( 'plugins.php' ) ] + Finding::settings_link();
		$findings = [];
		foreach ( $this->plugins->all() as $name => $clash ) {
			$findings[ "clash_$name" ] = new Finding(
				$clash->stops_orders ? Finding::CRITICAL : Finding::RECOMMENDED,
				$clash->title,
				[ $clash->advice ],
				$links,
				$clash->plugins
			);
		}
		$findings['clash_views']        = self::views();
		$findings['clash_early_search'] = $this->settings->is_on( EarlySearchSubject::SETTING ) ? self::early() : null;

		$findings = array_filter( $findings );
		return $findings ? $findings : [
			'clashes' => new Finding(
				Finding::GOOD,
				__( 'Vitrin knows of no clash on this site', 'vitrin' ),
				[ __( 'It has looked for plugins that do the same job as Vitrin, and for outdated copies of its files.', 'vitrin' ) ]
			),
		];
	}

	private static function views(): ?Finding {
		$copies = OutdatedViewsNotice::copies();

		return $copies ? new Finding(
			Finding::RECOMMENDED,
			__( 'Some copies of Vitrin’s templates are outdated', 'vitrin' ),
			[ OutdatedViewsNotice::advice() ],
			details: $copies
		) : null;
	}

	private static function early(): ?Finding {
		$is_other = EarlyFile::is_there() && ! EarlyFile::is_intact();
		$obstacle = EarlySwitch::status()['obstacle'];

		return match ( true ) {
			$is_other => new Finding(
				Finding::RECOMMENDED,
				__( 'The file for Vitrin’s early suggestions has been changed', 'vitrin' ),
				[ __( 'Every request loads it. Replace it with a copy of early-search.php from Vitrin’s folder.', 'vitrin' ) ],
				details: [ str_replace( ABSPATH, '', EarlyFile::path() ) ]
			),
			'' !== $obstacle => new Finding(
				Finding::RECOMMENDED,
				__( 'Vitrin cannot answer suggestions early', 'vitrin' ),
				[
					$obstacle,
					__( 'Suggestions work as usual meanwhile. If this cannot be changed, turn off “Answer suggestions before other plugins load”.', 'vitrin' ),
				],
				Finding::settings_link()
			),
			default => null,
		};
	}
}
