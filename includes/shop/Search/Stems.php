<?php
declare(strict_types=1);

namespace Vitrin\Search;

/**
 * Word stems, by the Snowball stemmer of a language. The build copies it to `build/vendor_prefixed`.
 *
 * @internal
 */
final class Stems {
	private const STEMMERS = [
		'ca' => 'Catalan',
		'da' => 'Danish',
		'de' => 'German',
		'en' => 'English',
		'es' => 'Spanish',
		'fi' => 'Finnish',
		'fr' => 'French',
		'it' => 'Italian',
		'nb' => 'Norwegian',
		'nl' => 'Dutch',
		'nn' => 'Norwegian',
		'pt' => 'Portuguese',
		'ro' => 'Romanian',
		'ru' => 'Russian',
		'sv' => 'Swedish',
	];

	/** @var (callable(string): string)|null */
	private readonly mixed $stem;

	public function __construct( string $locale ) {
		$class = 'Vitrin\Libraries\Snowball\\' . ( self::STEMMERS[ strtok( $locale, '_' ) ] ?? 'None' );
		// @phpstan-ignore function.impossibleType (The library is not among the files that PHPStan reads.)
		$stem = class_exists( $class ) ? [ new $class(), 'stem' ] : null;

		$this->stem = is_callable( $stem ) ? $stem : null;
	}

	/** @return string|null Without accents. Null in a language that has no stemmer. */
	public function of( string $word ): ?string {
		return $this->stem ? Words::fold( ( $this->stem )( $word ) ) : null;
	}
}
