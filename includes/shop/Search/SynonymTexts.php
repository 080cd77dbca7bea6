<?php
declare(strict_types=1);

namespace Vitrin\Search;

use Vitrin\Languages\Languages;
use Vitrin\Settings\Settings;

/**
 * The owner's synonyms in the shopper's language. A plugin with a post for each language translates the whole setting,
 * as `wpml-config.xml` asks. One that translates pages never meets it, so it is handed each line.
 *
 * @internal
 */
final class SynonymTexts {
	private const SETTING = 'search_synonyms';

	public function __construct( private readonly Settings $settings ) {}

	public function register(): void {
		add_filter(
			Settings::FAULT . self::SETTING,
			static fn( string $none, string $text ): string =>
				implode( ' ', array_slice( ( new Synonyms( $text ) )->faults(), 0, 5 ) ),
			10,
			2
		);
		// Also when the language plugin comes after the synonyms, or gets a new language.
		add_action( 'load-settings_page_vitrin', [ $this, 'offer' ] );
		add_action( 'add_option_' . Settings::OPTION, [ $this, 'offer' ], 20 );
		add_action( 'update_option_' . Settings::OPTION, [ $this, 'offer' ], 20 );
	}

	public function offer(): void {
		Languages::of_texts()?->offer( self::lines( $this->settings ) );
	}

	/** The lines as they were written stay, since a product without a translation keeps its words too. */
	public static function in_current_language( Settings $settings ): string {
		$lines = self::lines( $settings );
		return implode( "\n", array_unique( [ ...$lines, ...Languages::texts( $lines ) ] ) );
	}

	/** @return list<string> */
	private static function lines( Settings $settings ): array {
		return array_values(
			array_diff( array_map( 'trim', explode( "\n", $settings->text( self::SETTING ) ) ), [ '' ] )
		);
	}
}
