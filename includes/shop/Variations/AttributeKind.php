<?php
declare(strict_types=1);

namespace Vitrin\Variations;

/**
 * What an attribute is about, told from its name. WooCommerce stores no such thing.
 *
 * @internal
 */
enum AttributeKind: string {
	case Color    = 'color';
	case Size     = 'size';
	case Material = 'material';
	case Pattern  = 'pattern';

	/** As slugs. The Nordic languages, Dutch and German also end compounds with theirs, as in "skostorlek". */
	private const WORDS = [
		'color'    => 'colou?rs?|\w*(farg|faerg|farge|farve|farbe|kleur)(er|n|en)?|vari|couleurs?|colore|cor|kolor',
		'size'     => 'sizes?|\w*(storlek(ar)?|st(o|oe)rrelse|gr(o|oe)ss?e|maat)|koko|taille|pointure|talla|taglia|tamanho|rozmiar'
			. '|kengankoko|misura|velikost|velkost|velicina|meret|marime|dydis|izmers|suurus|staerd|beden|ukuran|kich-(co|thuoc)'
			. '|размер|розмір|μέγεθος|(ال)?مقاس|سایز|מידה|ขนาด|사이즈|\w*(サイズ|尺寸|尺码|尺碼)',
		'material' => 'materia(ls?|le|ali?)|fabric|matiere|tyg',
		'pattern'  => 'patterns?|m(o|oe|u)n?ster|motif|kuosi|patroon',
	];

	/** @param string $name A taxonomy, a form's field, or the name of an attribute that is typed on a product. */
	public static function of( string $name ): ?self {
		$name = (string) preg_replace( '/^attribute_/', '', $name );
		// A shop-wide attribute's slug may be a code, and its label may have been translated.
		$words = sanitize_title( preg_replace( '/^pa_/', '', $name ) . ' ' . wc_attribute_label( $name ) );
		foreach ( self::WORDS as $kind => $pattern ) {
			// A slug has the letters of other scripts percent-encoded.
			if ( preg_match( "/(^|[-_])($pattern)($|[-_])/u", urldecode( $words ) ) ) {
				return self::from( $kind );
			}
		}
		return null;
	}

	/** @param list<string> $names As for `of()`. */
	public function among( array $names ): ?string {
		$found = array_filter( $names, fn( string $name ): bool => self::of( $name ) === $this );

		return array_shift( $found );
	}
}
