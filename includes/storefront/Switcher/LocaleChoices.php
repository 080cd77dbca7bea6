<?php
declare(strict_types=1);

namespace Vitrin\Switcher;

use Vitrin\Context\Currencies;
use Vitrin\Languages\Languages;
use Vitrin\Markup\PlainText;

/**
 * What the `locale-switcher` block lists.
 *
 * @phpstan-type Choice array{label: string, short: string, url: string, switch: string, lang: string, is_current: bool}
 *
 * @internal
 */
final class LocaleChoices {
	public function __construct( private readonly SwitchAddresses $addresses ) {}

	/** @return list<Choice> None where there is nothing to choose between. */
	public function languages(): array {
		$plugin  = Languages::plugin();
		$choices = [];
		foreach ( $plugin?->offered() ?? [] as $language ) {
			$url       = $this->addresses->in_language( $language->code );
			$choices[] = [
				'label'      => $language->name,
				'short'      => strtoupper( (string) strtok( $language->code, '_-' ) ),
				'url'        => Languages::of_texts()?->link_to_other( $url ) ?? $url,
				'switch'     => "language:$language->code",
				// Without WordPress's own suffixes, such as `_formal`.
				'lang'       => (string) preg_replace( [ '/_[a-z]\w{3,}$/', '/_/' ], [ '', '-' ], $language->locale ),
				'is_current' => $plugin?->current() === $language->code,
			];
		}
		return count( $choices ) > 1 ? $choices : [];
	}

	/** @return list<Choice> */
	public function currencies(): array {
		$choices = [];
		foreach ( Currencies::plugin()?->offered() ?? [] as $code ) {
			$symbol    = PlainText::title( get_woocommerce_currency_symbols()[ $code ] ?? $code );
			$choices[] = [
				'label'      => $symbol === $code ? $code : "$code $symbol",
				'short'      => $code,
				'url'        => $this->addresses->in_currency( $code ),
				'switch'     => "currency:$code",
				'lang'       => '',
				'is_current' => get_woocommerce_currency() === $code,
			];
		}
		return count( $choices ) > 1 ? $choices : [];
	}
}
