<?php
declare(strict_types=1);

namespace Vitrin\Archive;

use Vitrin\Assets\AssetsSubject;
use Vitrin\Catalog\CatalogSubject;
use Vitrin\Wiring\SubjectWithBlocks;

/**
 * The shop page and its categories: the page's own list, with its toolbar and filters.
 *
 * @internal
 */
final class ArchiveSubject implements SubjectWithBlocks {
	public readonly PageListing $listings;

	public function __construct( CatalogSubject $catalog, private readonly AssetsSubject $assets ) {
		$this->listings = new PageListing( $catalog->catalog );
	}

	public function register(): void {
		$this->listings->register();
		( new ArchivePageHooks() )->register();
		( new FilterAddresses( $this->listings ) )->register();
	}

	public function blocks(): array {
		return [
			'shop-toolbar'    => [
				'listings' => $this->listings,
				'loader'   => $this->assets->loader,
			],
			'product-filters' => [
				'listings' => $this->listings,
				'loader'   => $this->assets->loader,
			],
		];
	}
}
