<?php
declare(strict_types=1);

namespace Vitrin\Search;

/**
 * The small words that a search can do without, and that it leaves out without saying so.
 *
 * @internal
 */
final class FillerWords {
	private const BY_LANGUAGE = [
		'da' => 'af en et for i med og på til',
		'de' => 'aus das der die ein eine für im in mit und von',
		'en' => 'a an and for in of the to with',
		'es' => 'con de del el en la para un una y',
		'fi' => 'ja tai',
		'fr' => 'à avec de des du en et la le les pour un une',
		'it' => 'con da di e il in la per un una',
		'nb' => 'av en et for i med og på til',
		'nl' => 'de een en het in met van voor',
		'sv' => 'av en ett för i med och på till',
	];

	/** @return list<string> The English ones too, which product names have in any language. */
	public static function of( string $locale ): array {
		return explode( ' ', self::BY_LANGUAGE['en'] . ' ' . ( self::BY_LANGUAGE[ strtok( $locale, '_' ) ] ?? '' ) );
	}
}
