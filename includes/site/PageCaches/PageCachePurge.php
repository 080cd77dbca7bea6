<?php
declare(strict_types=1);

namespace Vitrin\PageCaches;

use Vitrin\Indexing\IndexJobs;
use Vitrin\Network\Sites;
use WC_Product_Importer;

/**
 * Tells page caches what to forget, once, when the request ends. An import's many requests share one purge.
 *
 * @internal
 */
final class PageCachePurge {
	/** Purges for an import that never came to its last request. */
	private const AFTER_IMPORT = 'vitrin_purge_after_import';

	private bool $is_all = false;

	/** @var array<int, int> */
	private array $product_ids = [];

	/** @var array<int, int> The network's other sites that this request has changed. */
	private array $site_ids = [];

	private ?WC_Product_Importer $importer = null;

	public function register(): void {
		// After the indexer, at 15.
		add_action( 'shutdown', [ $this, 'send' ], 17 );
		add_action( self::AFTER_IMPORT, [ $this, 'everything' ], 10, 0 );
		add_filter( 'woocommerce_product_importer_formatting_callbacks', [ $this, 'notice_import' ], 10, 2 );
	}

	/** Any page may have a list, a menu or a price on it. */
	public function everything(): void {
		if ( Sites::is_switched() ) {
			$this->site_ids[ get_current_blog_id() ] = get_current_blog_id();
		} else {
			$this->is_all = true;
		}
	}

	/** @param list<int> $ids */
	public function pages_of( array $ids ): void {
		if ( Sites::is_switched() ) {
			$this->everything();
		} else {
			$this->product_ids += array_combine( $ids, $ids );
		}
	}

	public function notice_import( mixed $callbacks, mixed $importer = null ): mixed {
		// The screen that maps a file's columns reads it too.
		$this->importer = $importer instanceof WC_Product_Importer && wp_doing_ajax() ? $importer : $this->importer;
		return $callbacks;
	}

	public function send(): void {
		if ( $this->site_ids ) {
			Sites::each( static fn() => self::purge( null ), [ 'site__in' => array_splice( $this->site_ids, 0 ) ] );
		}
		[ $is_all, $ids, $importer ] = [ $this->is_all, array_values( $this->product_ids ), $this->importer ];

		[ $this->is_all, $this->product_ids, $this->importer ] = [ false, [], null ];

		// The indexer's job may get to some of an import's products before the import does.
		if ( ! $importer && did_action( IndexJobs::WORK ) && as_has_scheduled_action( self::AFTER_IMPORT ) ) {
			return;
		}
		if ( $importer ) {
			$is_all = null !== as_unschedule_action( self::AFTER_IMPORT ) || $is_all || $ids;
			if ( $is_all && $importer->get_percent_complete() < 100 ) {
				as_schedule_single_action( time() + 2 * MINUTE_IN_SECONDS, self::AFTER_IMPORT, [], 'vitrin' );
				return;
			}
		}
		if ( $is_all || $ids ) {
			self::purge( $is_all ? null : $ids );
		}
	}

	/** @param list<int>|null $product_ids */
	private static function purge( ?array $product_ids ): void {
		/**
		 * Fires when pages that a cache may hold have become out of date.
		 *
		 * @param list<int>|null $product_ids The products whose own pages are, or null for all of the site's pages.
		 */
		do_action( 'vitrin_purge_pages', $product_ids );
	}
}
