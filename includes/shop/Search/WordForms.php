<?php
declare(strict_types=1);

namespace Vitrin\Search;

/**
 * The forms that a word may have in English and Swedish. A stemmer misses many of the commonest, such as "sko" and
 * "skor", and cannot see into a compound. It makes more forms than there are, which is harmless: only those that the
 * catalogue has are searched for.
 *
 * @internal
 */
final class WordForms {
	/**
	 * Each line is the endings of one declension, without accents. `-` is no ending, and the first is the plain form's.
	 */
	private const DECLENSIONS = [
		'en' => [
			'- s es',
			'y ies',
			'f ves',
			'fe ves',
			'man men',
			'oot eet',
			'ooth eeth',
			'ouse ice',
			'hild hildren',
		],
		'sv' => [
			// Nouns: jacka, bälte, sko, stol, jeans, bord, hållare.
			'a an or orna',
			'e en ar arna et ena er erna',
			'- n r rna t na',
			'- en ar arna er erna et',
			'are aren arna',
			// Nouns that lose a vowel: stövel, fönster, lakan, möbel.
			'el eln let lar larna ler lerna len',
			'er ern ret rar rarna rer ren',
			'en net nar narna nen',
			// Nouns that double or change a letter: rum, hand, morot, bok, stång, nöt, man.
			'm mmet mmen mmar mmarna mt mma',
			'and anden ander anderna',
			'ot oten otter otterna',
			'ok oken ocker ockerna',
			'ang angen anger angerna',
			'um et er erna',
			// Adjectives: svart, röd, blå, vit, tunn, enkel, vacker, mogen, rostad, liten.
			'- t a e are ast aste',
			'd tt da dare',
			'd t da',
			'- tt a',
			't tt ta',
			'nn nt nna',
			'el elt la',
			'er ert ra',
			'en et na',
			'ad at ade',
			'iten itet illa',
		],
	];

	private const SHORTEST = 3;

	/** @var list<list<string>> */
	private readonly array $declensions;

	public function __construct( string $locale ) {
		$this->declensions = array_map(
			static fn( string $line ): array => explode( ' ', str_replace( '-', '', $line ) ),
			self::DECLENSIONS[ strtok( $locale, '_' ) ] ?? []
		);
	}

	/**
	 * @param string $folded See `Words::fold()`.
	 * @return list<string> Without the word itself.
	 */
	public function of( string $folded ): array {
		$forms = [];
		foreach ( ctype_alpha( $folded ) ? $this->declensions : [] as $endings ) {
			foreach ( $endings as $ending ) {
				$root = substr( $folded, 0, strlen( $folded ) - strlen( $ending ) );
				if ( '' !== $root && $root . $ending === $folded && self::fits( $root, $endings ) ) {
					array_push(
						$forms,
						...array_map( static fn( string $other ): string => $root . $other, $endings )
					);
				}
			}
		}
		return array_values( array_diff( array_unique( $forms ), [ $folded ] ) );
	}

	/** @param list<string> $endings */
	private static function fits( string $root, array $endings ): bool {
		$ends_in_vowel = (bool) preg_match( '/[aeiouy]$/', $root );
		return strlen( $root . $endings[0] ) >= self::SHORTEST
			&& match ( implode( ' ', array_slice( $endings, 0, 2 ) ) ) {
			' n', ' tt', 'd tt' => $ends_in_vowel,
			'a an', 'e en', 'd t' => ! $ends_in_vowel,
			default => true,
			};
	}
}
