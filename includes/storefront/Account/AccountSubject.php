<?php
declare(strict_types=1);

namespace Vitrin\Account;

use Vitrin\Assets\AssetsSubject;
use Vitrin\Wiring\SubjectWithBlocks;

/**
 * Logging in without leaving the page.
 *
 * @internal
 */
final class AccountSubject implements SubjectWithBlocks {
	private readonly LoginPopup $login_popup;

	public function __construct( private readonly AssetsSubject $assets ) {
		$this->login_popup = new LoginPopup( $assets->loader );
	}

	public function register(): void {
		$this->login_popup->register();
	}

	public function blocks(): array {
		return [
			'account-button' => [
				'login_popup' => $this->login_popup,
				'loader'      => $this->assets->loader,
			],
		];
	}
}
