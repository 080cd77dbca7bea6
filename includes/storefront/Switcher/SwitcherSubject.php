<?php
declare(strict_types=1);

namespace Vitrin\Switcher;

use Vitrin\Assets\AssetsSubject;
use Vitrin\Commerce\CommerceSubject;
use Vitrin\Wiring\SubjectWithBlocks;

/**
 * Choosing a language and a currency, and keeping every page in the one that was chosen.
 *
 * @internal
 */
final class SwitcherSubject implements SubjectWithBlocks {
	public function __construct( private readonly AssetsSubject $assets, private readonly CommerceSubject $commerce ) {}

	public function register(): void {
		add_action( 'template_redirect', [ $this->addresses(), 'redirect' ], 2 );
		if ( $this->commerce->status->is_usable() ) {
			( new CachedCurrency() )->register();
		}
	}

	public function blocks(): array {
		return [
			'locale-switcher' => [
				'choices' => new LocaleChoices( $this->addresses() ),
				'loader'  => $this->assets->loader,
			],
		];
	}

	private function addresses(): SwitchAddresses {
		return new SwitchAddresses( $this->commerce->status );
	}
}
