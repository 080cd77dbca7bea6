<?php
declare(strict_types=1);

namespace Vitrin\Setup;

use Vitrin\Commerce\CommerceSubject;
use Vitrin\Wiring\Subject;

/** The welcome screen, which sets a storefront up and can undo that. */
final class SetupSubject implements Subject {
	public readonly StorefrontSetup $storefront;

	public function __construct( private readonly CommerceSubject $commerce ) {
		$this->storefront = new StorefrontSetup();
	}

	public function register(): void {
		$route = new SetupRoute( $this->storefront );

		$this->storefront->register();
		$route->register();
		( new PartPreview() )->register();
		( new WelcomeScreen( $route ) )->register();
		if ( $this->commerce->status->is_usable() ) {
			( new CardImageBackfill() )->register();
		}
	}
}
