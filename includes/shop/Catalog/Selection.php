<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

/** A question to the catalogue: which products a list shows, in what order, and which page of them. */
final class Selection {
	/** The most that a page may have. */
	public const LIMIT = 100;

	/** As a limit: the whole list. */
	public const ALL = 1 << 40;

	public const ORDERS = [ 'date', 'popularity', 'rating', 'price_asc', 'price_desc', 'title', 'menu_order' ];

	/**
	 * @param list<int>|null $product_ids    Null for any product.
	 * @param list<int>      $term_ids       Of any product taxonomy. A category stands for its sub-categories too.
	 * @param list<string>   $stock_statuses Empty for any status.
	 * @param string         $order          One of ORDERS, `picked` (as in `$product_ids`), `relevance`, or `any`.
	 * @param int            $limit          The size of a page. 0 asks for the total and the counts alone.
	 * @param string|null    $search         Any text, even none, lists what a search may show rather than what the shop
	 *         may.
	 * @param ShopperFilters $filters        They narrow the list that the other members define. Counts start from that
	 *         list.
	 * @param bool           $is_glance      Only the first few products of a search are shown, so the total may be low.
	 */
	public function __construct(
		public readonly ?array $product_ids = null,
		public readonly array $term_ids = [],
		public readonly bool $match_all_terms = false,
		public readonly bool $on_sale = false,
		public readonly bool $hide_sold_out = false,
		public readonly array $stock_statuses = [],
		public readonly string $order = 'date',
		public readonly int $limit = 8,
		public readonly ?string $search = null,
		public readonly bool $featured = false,
		public readonly int $page = 1,
		public readonly ShopperFilters $filters = new ShopperFilters(),
		public readonly bool $is_glance = false,
	) {}

	/** A copy with other values, named as in the constructor: `$selection->with( page: 2 )`. */
	public function with( mixed ...$changes ): self {
		return new self( ...$changes + get_object_vars( $this ) );
	}

	/** How many products come before its page. */
	public function offset(): int {
		return (int) min( self::ALL, ( $this->page - 1 ) * $this->limit );
	}

	/** @return 'catalog'|'search' Where a product must be listed. */
	public function place(): string {
		return null === $this->search ? 'catalog' : 'search';
	}
}
