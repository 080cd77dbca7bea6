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
	public readonly SetupRoute $route;
	private readonly PartPreview $preview;

	public function __construct( CatalogSubject $catalog, private readonly CommerceSubject $commerce ) {
		$this->storefront = new StorefrontSetup();
		$this->preview    = new PartPreview( $catalog->catalog );
		$this->route      = new SetupRoute( $this->storefront, $this->preview );
	}

	public function register(): void {
		$this->storefront->register();
		( new ClassicTemplates() )->register();
		( new ClassicTemplateEditor() )->register();
		( new ThemeChange( $this->storefront ) )->register();
		$this->route->register();
		$this->preview->register();
		( new WelcomeScreen( $this->route ) )->register();
		if ( $this->commerce->status->is_usable() ) {
			( new CardImageBackfill() )->register();
		}
	}
}
