<?php
declare(strict_types=1);

namespace Vitrin\EarlySearch;

use Vitrin\Indexing\DocumentWriter;
use Vitrin\Indexing\IndexFailure;
use Vitrin\Indexing\ProductRecords;
use Vitrin\Pricing\Prices;
use Vitrin\SearchBox\CategorySuggestions;
use Vitrin\SearchBox\PageSuggestions;
use Vitrin\Storage\StoredValue;
use WC_Customer;

/**
 * Has WooCommerce word what the early answer needs, as it would for a guest.
 *
 * @phpstan-import-type Profile from EarlyProfile
 *
 * @internal
 */
final class EarlyLessons {
	public const JOB = 'vitrin_search_early_learn';

	private const BATCH = 200;

	/** Seconds of work for one background action. */
	private const BUDGET = 10;

	private readonly EarlyMemory $memory;

	public function __construct(
		private readonly CategorySuggestions $categories,
		private readonly PageSuggestions $pages,
		private readonly Prices $prices,
	) {
		$this->memory = new EarlyMemory();
	}

	public function register(): void {
		add_action( self::JOB, fn( mixed $after = 0 ) => $this->learn_all( StoredValue::number( $after ) ) );
		add_action(
			DocumentWriter::SHOWN_CHANGED,
			fn( array $in_lists ) => $in_lists && $this->forget( EarlyMemory::CATEGORIES )
		);
		add_action( PageSuggestions::CHANGED, fn() => $this->forget( EarlyMemory::PAGES ) );
		foreach ( [ 'saved_product_cat', 'delete_product_cat' ] as $hook ) {
			add_action( $hook, [ $this, 'notice_category' ] );
		}
		foreach ( [ 'added', 'updated', 'deleted' ] as $change ) {
			add_action( "woocommerce_tax_rate_$change", [ $this, 'start_over' ] );
		}
	}

	public function notice_category(): void {
		empty( EarlyProfile::stored()['links_by_category'] )
			? $this->forget( EarlyMemory::CATEGORIES )
			: $this->start_over();
	}

	/** Forgets all, and learns it anew in the background. */
	public function start_over(): void {
		if ( self::is_set_up() ) {
			$this->memory->table->clear();
			as_unschedule_all_actions( self::JOB );
			as_enqueue_async_action( self::JOB, [ 0 ], 'vitrin' );
		}
	}

	/** In a guest's own request. */
	public function learn_lists(): void {
		$this->memory->write(
			[
				EarlyMemory::CATEGORIES => (string) wp_json_encode( $this->categories->entries( null ) ),
				EarlyMemory::PAGES      => (string) wp_json_encode( $this->pages->entries( null ) ),
			]
		);
	}

	public function has_lists(): bool {
		return 2 === count( $this->memory->read( [ EarlyMemory::CATEGORIES, EarlyMemory::PAGES ] ) );
	}

	/**
	 * @param list<int> $ids
	 * @param Profile   $profile
	 * @throws IndexFailure
	 */
	public function learn( array $ids, array $profile ): void {
		$products = new StoredProducts( $ids, $profile['prices'], $profile['links_by_category'] );
		$teachers = [];
		foreach ( array_filter( $ids, static fn( int $id ): bool => 'publish' === get_post_status( $id ) ) as $id ) {
			$teachers[ $products->link_key( $id ) ] ??= static fn(): ?string => self::link_pattern( $id );
			foreach ( [ 0, ...$products->variations_of( $id ) ] as $part ) {
				$teachers[ (string) $products->price_key( $id, $part ) ] ??= fn(): ?string =>
					$this->price( $id, $part );
			}
		}
		unset( $teachers[''] );

		$unknown = $teachers ? array_diff_key( $teachers, $this->memory->read( array_keys( $teachers ) ) ) : [];
		$this->memory->write( array_filter( array_map( 'call_user_func', $unknown ), 'is_string' ) );
	}

	/** Goes through the catalogue, and leaves the rest to a later action when its time is up. */
	public function learn_all( int $after, float $seconds = self::BUDGET ): void {
		$profile = EarlyProfile::stored();
		if ( ! $profile || EarlyProfile::prices() !== $profile['prices'] || '' !== EarlyObstacles::find() ) {
			return;
		}
		$deadline = microtime( true ) + $seconds;

		[ $user_id, $customer ] = [ get_current_user_id(), WC()->customer ];
		wp_set_current_user( 0 );
		WC()->customer = self::guest();
		$has_switched  = switch_to_locale( get_locale() );
		try {
			do {
				$ids   = ProductRecords::ids_after( $after, self::BATCH );
				$after = count( $ids ) < self::BATCH ? 0 : max( $ids );
				$this->learn( $ids, $profile );
				if ( $after && wp_cache_supports( 'flush_runtime' ) ) {
					wp_cache_flush_runtime();
				}
			} while ( $after && microtime( true ) < $deadline );
		} finally {
			WC()->customer = $customer;
			wp_set_current_user( $user_id );
			if ( $has_switched ) {
				restore_previous_locale();
			}
		}
		if ( $after ) {
			as_enqueue_async_action( self::JOB, [ $after ], 'vitrin' );
		}
	}

	/** Whether there is a profile, and so a table. It costs no query. */
	private static function is_set_up(): bool {
		return StoredValue::is_loaded( EarlyProfile::OPTION );
	}

	private function forget( string $name ): void {
		if ( self::is_set_up() ) {
			$this->memory->forget( $name );
		}
	}

	/** Someone whom the shop knows nothing about. */
	private static function guest(): WC_Customer {
		[ 'country' => $country, 'state' => $state ] = wc_get_customer_default_location();

		$guest = new WC_Customer();
		$guest->set_billing_location( $country, $state );
		$guest->set_shipping_location( $country, $state );
		return $guest;
	}

	private function price( int $id, int $variation_id ): ?string {
		// WooCommerce's own copy of a variable product's prices may be older than the key.
		if ( ! $variation_id && get_transient( "wc_var_prices_$id" ) ) {
			array_map( 'delete_transient', [ "wc_var_prices_$id", "wc_product_children_$id" ] );
		}
		$product = wc_get_product( $variation_id ? $variation_id : $id );
		return $product ? $this->prices->text( $product ) : null;
	}

	private static function link_pattern( int $id ): ?string {
		$slug    = preg_quote( (string) get_post( $id )?->post_name, '#' );
		$pattern = preg_replace(
			"#(?<=[/=])$slug(?=/?$)#",
			StoredProducts::SLUG,
			(string) get_permalink( $id ),
			1,
			$count
		);
		return $count && '' !== $slug ? $pattern : null;
	}
}
