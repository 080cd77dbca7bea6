<?php
declare(strict_types=1);

namespace Vitrin\Assets;

use Vitrin\Network\Sites;
use Vitrin\Wiring\Subject;

/**
 * Scripts and styles, and the loader that fetches them when they are needed.
 *
 * @internal
 */
final class AssetsSubject implements Subject {
	public readonly FeatureLoader $loader;

	public function __construct() {
		$this->loader = new FeatureLoader();
	}

	public function register(): void {
		( new AssetBundles() )->register();
		( new InlineStyles() )->register();
		$this->loader->register();
		if ( is_multisite() ) {
			add_action( 'wp_head', Sites::print_suffix( ... ), 0 );
		}
	}
}
