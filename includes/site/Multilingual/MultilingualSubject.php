<?php
declare(strict_types=1);

namespace Vitrin\Multilingual;

use Vitrin\Commerce\CommerceSubject;
use Vitrin\Languages\Languages;
use Vitrin\Wiring\Subject;

/**
 * What a site in another language, or in several, needs whichever plugin provides them.
 *
 * @internal
 */
final class MultilingualSubject implements Subject {
	public function __construct( private readonly CommerceSubject $commerce ) {}

	public function register(): void {
		( new SiteLanguageChange() )->register();
		// Some language plugins are not ready before this.
		add_action( 'init', [ $this, 'start' ], 1 );
	}

	public function start(): void {
		if ( Languages::plugin() ) {
			( new TranslatedBlocks() )->register();
		}
		if ( Languages::of_posts() ) {
			( new TypedLinks() )->register();
		}
		if ( Languages::of_posts() && $this->commerce->status->is_usable() ) {
			( new TranslatedShop() )->register();
		}
	}
}
