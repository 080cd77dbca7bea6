<?php
declare(strict_types=1);

namespace Vitrin\NextPage;

use Vitrin\Assets\AssetsSubject;
use Vitrin\Settings\SettingsSubject;
use Vitrin\Wiring\Subject;

/** @internal */
final class NextPageSubject implements Subject {
	public function __construct( private readonly AssetsSubject $assets, private readonly SettingsSubject $settings ) {}

	public function register(): void {}
}
