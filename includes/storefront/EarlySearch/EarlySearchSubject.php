<?php
declare(strict_types=1);

namespace Vitrin\EarlySearch;

use Vitrin\SearchBox\SearchBoxSubject;
use Vitrin\Settings\SettingsSubject;
use Vitrin\Wiring\Subject;

/**
 * Answering a guest's suggestions before WooCommerce and the other plugins have loaded.
 *
 * @internal
 */
final class EarlySearchSubject implements Subject {
	public const SETTING = 'search_early';

	public readonly EarlyLessons $lessons;

	public function __construct( SearchBoxSubject $search_box, private readonly SettingsSubject $settings ) {
		$this->lessons = new EarlyLessons( $search_box->categories, $search_box->pages, $search_box->prices );
	}

	public function register(): void {
		( new EarlySwitch( $this->settings->values ) )->register();
		( new EarlyCheck( $this->lessons, $this->settings->values ) )->register();
		$this->lessons->register();
	}
}
