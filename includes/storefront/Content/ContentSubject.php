<?php
declare(strict_types=1);

namespace Vitrin\Content;

use Vitrin\Assets\AssetsSubject;
use Vitrin\Settings\SettingsSubject;
use Vitrin\Wiring\SubjectWithBlocks;

/**
 * Lists of posts, and the portfolio.
 *
 * @internal
 */
final class ContentSubject implements SubjectWithBlocks {
	public function __construct(
		private readonly AssetsSubject $assets,
		private readonly SettingsSubject $settings,
	) {}

	public function register(): void {
		( new Portfolio( $this->settings->values ) )->register();
	}

	public function blocks(): array {
		return [
			'post-list' => [ 'post_lists' => new PostListRenderer( $this->assets->loader, $this->settings->values ) ],
		];
	}
}
