<?php
declare(strict_types=1);

namespace Vitrin\Setup;

use Vitrin\Catalog\CatalogSubject;
use Vitrin\Commerce\CommerceSubject;
use Vitrin\Wiring\Subject;

/**
 * The welcome screen, which sets a storefront up and can undo that.
 *
 * @internal
 */
final class SetupSubject implements Subject {
	public readonly StorefrontSetup $storefront;

	public function __construct(
		private readonly CatalogSubject $catalog,
		private readonly CommerceSubject $commerce,
	) {
		$this->storefront = new StorefrontSetup();
	}

	public function register(): void {
		$preview = new PartPreview( $this->catalog->catalog );
		$route   = new SetupRoute( $this->storefront, $preview );

		$this->storefront->register();
		( new ClassicTemplates() )->register();
		( new ClassicTemplateEditor() )->register();
		( new ThemeChange( $this->storefront ) )->register();
		$route->register();
		$preview->register();
		( new WelcomeScreen( $route ) )->register();
		if ( $this->commerce->status->is_usable() ) {
			( new CardImageBackfill() )->register();
		}
	}
}
