<?php
declare(strict_types=1);

namespace Vitrin\SharedContent;

use Vitrin\Assets\AssetsSubject;
use Vitrin\Wiring\SubjectWithBlocks;

/**
 * Content that the owner writes once and assigns to many products, such as a size guide.
 *
 * @internal
 */
final class SharedContentSubject implements SubjectWithBlocks {
	private readonly ContentIndex $index;
	private readonly ProductContent $content;
	private readonly SizeGuides $guides;

	public function __construct( private readonly AssetsSubject $assets ) {
		$renderer = new PieceRenderer();

		$this->index   = new ContentIndex();
		$this->content = new ProductContent( $this->index, $renderer );
		$this->guides  = new SizeGuides( $this->content, $renderer, $assets->loader );
	}

	public function register(): void {
		( new ContentType() )->register();
		( new ContentColumns() )->register();
		$this->index->register();
		$this->guides->register();
		( new SharedTabs( $this->content ) )->register();
		( new QuickViewGuide( $this->content, $this->index, $this->assets->loader ) )->register();
	}

	public function blocks(): array {
		return [ 'size-guide' => [ 'guides' => $this->guides ] ];
	}
}
