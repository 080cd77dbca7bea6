<?php
declare(strict_types=1);

namespace Vitrin\Cards;

/**
 * What a badge's text promises of the price. "100% wool" and "3 for 2" promise nothing.
 *
 * @internal
 */
final class ReductionClaim {
	/** In English, the Nordic languages, German, Dutch, French, Spanish and Italian. */
	private const WORDS = '/(?<!\pL)(sales?|(?<![\pL-])off(?![\pL-])|save|savings?|discount\pL*|reduc\pL+|clearance|markdown|bargains?|deals?'
		. '|half[ -]price|price[ -](drop|cut)|was|special[ -](price|offer)|black[ -](friday|week)|cyber[ -]monday|outlet'
		. '|(sommar|vinter|höst|vår|jul|slut|mellandags|lager)?rean?|reapris\pL*|\pL*rabatt?\pL*|neds[ae]t\pL*|spara?|\pL*sänk\pL+'
		. '|(extra|kampanj|röda?[ -]?)pris\pL*|halva[ -]priset|fynd\pL*|utförsäljning|erbjudande|tilbud\pL*|\pL*salg|ale|alennus\pL*|tarjous'
		. '|reduziert|sparen|\pL*angebot|korting|aanbieding|soldes?|promo\pL*|réduction|remise|rebajas?|oferta|descuento|sconto|saldi)(?!\pL)/iu';

	private const PERCENT = '(\d+(?:[.,]\d+)?)\s*(?:%|pro[cs]ent|per ?cent|prozent)';

	/** @param float|null $percent Null for an amount of money, which no product is known to live up to. */
	private function __construct( public readonly ?float $percent ) {}

	public static function of( string $text ): ?self {
		$has_minus = preg_match( '/(?<![\pL\d])[-−–]\s*\p{Sc}?\d/u', $text );
		$is_bare   = preg_match( '/^\W*(up to|upp till|bis zu)?\W*' . self::PERCENT . '\W*$/iu', $text );
		if ( ! $has_minus && ! $is_bare && ! preg_match( self::WORDS, $text ) ) {
			return null;
		}
		preg_match_all( '/' . self::PERCENT . '/iu', $text, $percents );
		$is_amount = ( $has_minus && ! $percents[1] )
			|| preg_match( '/\p{Sc}\s*\d|\d\s*(\p{Sc}|kr|:-|sek|eur)/iu', $text );

		return new self(
			match ( true ) {
				(bool) $is_amount => null,
				(bool) preg_match( '/up to|upp till|bis zu/i', $text ) => 0.0,
				(bool) preg_match( '/half|halva/i', $text ) => 50.0,
				default => (float) max( [ 0, ...str_replace( ',', '.', $percents[1] ) ] ),
			}
		);
	}
}
