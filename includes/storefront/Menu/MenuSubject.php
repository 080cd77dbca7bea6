<?php
declare(strict_types=1);

namespace Vitrin\Menu;

use Vitrin\Assets\AssetsSubject;
use Vitrin\Wiring\SubjectWithBlocks;

/**
 * The menu, and the header and other blocks that help a visitor get around.
 *
 * @internal
 */
final class MenuSubject implements SubjectWithBlocks {
	public function __construct( private readonly AssetsSubject $assets ) {}

	public function register(): void {
		( new DefaultMenu() )->register();
		( new MovedAddresses() )->register();
		( new MenuRenames() )->register();
	}

	public function blocks(): array {
		return [
			'scroll-to-top' => [ 'loader' => $this->assets->loader ],
			'header'        => [ 'loader' => $this->assets->loader ],
			'menu'          => [ 'loader' => $this->assets->loader ],
			'mega-panel'    => [],
			'collapsible'   => [],
		];
	}
}
