<?php
declare(strict_types=1);

namespace Vitrin\Safety;

/**
 * A manufacturer, or the person who answers for its products in the EU.
 *
 * @internal
 */
final class Party {
	/**
	 * @param string $address One line of it on each line.
	 * @param string $country A code.
	 * @param string $contact E-mail and web addresses, with commas between them.
	 * @param bool   $is_free_text Germanized keeps all of it in the address, so nothing can be told to be missing.
	 */
	public function __construct(
		public readonly string $name,
		public readonly string $address,
		public readonly string $country = '',
		public readonly string $contact = '',
		public readonly bool $is_free_text = false,
	) {}

	/** Null when its country is not known. */
	public function is_in_eu(): ?bool {
		return '' === $this->country
			? null
			: in_array( $this->country, WC()->countries->get_european_union_countries(), true );
	}

	public function is_complete(): bool {
		return $this->is_free_text
			|| ! in_array( '', [ $this->name, $this->address, $this->country, $this->contact ], true );
	}

	/** @return list<string> Its name, postal address and electronic addresses, as HTML. */
	public function lines(): array {
		$country = html_entity_decode( WC()->countries->get_countries()[ $this->country ] ?? $this->country );
		$postal  = explode( "\n", $this->address );
		$is_said = mb_strtolower( end( $postal ) ) === mb_strtolower( $country );
		$texts   = [ $this->name, ...$postal, $is_said ? '' : $country ];
		$lines   = array_map( 'htmlspecialchars', array_values( array_diff( $texts, [ '' ] ) ) );

		return $this->is_free_text
			? array_map( 'make_clickable', $lines )
			: [ ...$lines, ...array_map( self::link( ... ), array_filter( explode( ', ', $this->contact ) ) ) ];
	}

	private static function link( string $contact ): string {
		$is_web = (bool) preg_match( '#^https?://#', $contact );

		return sprintf(
			'<a href="%s" rel="nofollow" dir="ltr" translate="no">%s</a>',
			esc_url( $is_web ? $contact : "mailto:$contact" ),
			esc_html( (string) preg_replace( '#^https?://|/$#', '', $contact ) )
		);
	}
}
