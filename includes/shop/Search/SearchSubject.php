<?php
declare(strict_types=1);

namespace Vitrin\Search;

use Vitrin\Catalog\CatalogSubject;
use Vitrin\Settings\SettingsSubject;
use Vitrin\Wiring\Subject;

/** Finding and ranking products by text. */
final class SearchSubject implements Subject {
	public readonly Index $index;
	public readonly Searches $searches;

	public function __construct( private readonly CatalogSubject $catalog, SettingsSubject $settings ) {
		$this->index    = new Index();
		$this->searches = new Searches( new IndexEngine( $this->index, new State(), $catalog->changes, $settings->values ) );
	}

	public function register(): void {
		$state   = new State();
		$builder = new Builder( $this->index, $state );
		$upkeep  = new Upkeep( $this->index, $state, $builder );

		$upkeep->register();
		( new Updates( $this->index, $state, $this->catalog->changes, $upkeep ) )->register();
		( new IndexRoute( $state, $builder, $upkeep ) )->register();
		( new Command( $state, $builder, $upkeep ) )->register();
	}
}
