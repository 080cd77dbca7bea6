<?php
declare(strict_types=1);

namespace Vitrin\EarlySearch;

use Vitrin\Catalog\Fit;
use Vitrin\Catalog\RelevanceOrder;
use Vitrin\Catalog\TextRanking;
use Vitrin\Indexing\DocumentTable;
use Vitrin\Indexing\IndexFailure;
use Vitrin\Indexing\IndexState;
use Vitrin\Markup\PlainText;
use Vitrin\Search\Query;
use Vitrin\Search\SearchRules;
use Vitrin\Search\Synonyms;
use Vitrin\Search\WordSearch;
use Vitrin\SearchBox\CategorySuggestions;
use Vitrin\SearchBox\Marks;
use Vitrin\SearchBox\PageSuggestions;
use Vitrin\SearchBox\Suggestions;
use Vitrin\Settings\Settings;
use Vitrin\Settings\SettingsSchema;

/**
 * The reply of the suggestion route, made without WooCommerce: the same search and order, products as they are stored
 * now, and prices as WooCommerce has worded them before.
 *
 * @phpstan-import-type Profile from EarlyProfile
 * @phpstan-import-type Reply from Suggestions
 * @phpstan-import-type Suggestion from Suggestions
 *
 * @internal
 */
final class EarlyAnswer {
	/** @var array<int, bool> By product, whether it is in stock. */
	private array $available = [];

	private readonly Settings $settings;

	/** @param Profile $profile */
	public function __construct( private readonly array $profile ) {
		$this->settings = new Settings( new SettingsSchema() );
	}

	/**
	 * @return Reply|null Null if anything is not known.
	 * @throws IndexFailure
	 */
	public function to( Query $query ): ?array {
		[ 'text' => $text, 'pack' => $pack ] = ( new IndexState() )->get();
		if ( ! $text || ! $pack ) {
			return null;
		}
		$synonyms = new Synonyms( $this->settings->text( 'search_synonyms' ) );
		$ranking  = SearchRules::apply(
			$query,
			WordSearch::in_table( $text, $query, $synonyms )
		);
		$ids      = (
			new RelevanceOrder( new DocumentTable(), $this->judge( ... ) )
		)->first( $ranking, Suggestions::PRODUCTS );
		$marks    = new Marks( $ranking->words );

		$products = $ids
			? new StoredProducts( $ids, $this->profile['prices'], $this->profile['links_by_category'] )
			: null;
		$fits     = TextRanking::fits( $ranking, $ids );
		$keys     = [];
		foreach ( $products ? $ids : [] as $id ) {
			$keys[ $id ] = [
				(string) $products?->price_key( $id, $fits[ $id ]->priced_by[0] ?? 0 ),
				(string) $products?->link_key( $id ),
			];
		}
		$wanted = array_merge( [ EarlyMemory::CATEGORIES, EarlyMemory::PAGES ], ...$keys );
		$known  = ( new EarlyMemory() )->read( $wanted );
		$lists  = [
			json_decode( $known[ EarlyMemory::CATEGORIES ] ?? '', true ),
			json_decode( $known[ EarlyMemory::PAGES ] ?? '', true ),
		];
		if ( array_diff( $wanted, array_keys( $known ) ) || ! is_array( $lists[0] ) || ! is_array( $lists[1] ) ) {
			return null;
		}

		$images = [];
		foreach ( $ids as $id ) {
			// A product without variations goes by its stored status, as on the ordinary route.
			if ( ! $products?->variations_of( $id ) ) {
				$this->available[ $id ] = 'outofstock' !== get_post_meta( $id, '_stock_status', true );
			}
			$images[ $id ] = empty( $fits[ $id ]->image_id )
				? (int) get_post_meta( $id, '_thumbnail_id', true )
				: $fits[ $id ]->image_id;
		}
		_prime_post_caches( array_filter( $images ), false );
		$pages = PageSuggestions::pick( array_values( $lists[1] ), $marks );
		if ( ! self::are_public( [ ...$ids, ...array_column( $pages, 'id' ) ] ) ) {
			return null;
		}

		$describe = fn( int $id ): array => $this->describe(
			$id,
			$fits[ $id ] ?? null,
			$marks,
			$images[ $id ],
			$known[ $keys[ $id ][0] ],
			$known[ $keys[ $id ][1] ]
		);
		return [
			'suggestions' => array_map( $describe, $ids ),
			'categories'  => CategorySuggestions::pick( array_values( $lists[0] ), $marks ),
			'pages'       => $pages,
			'corrected'   => $ids ? $ranking->corrected : null,
			'dropped'     => $ids ? $ranking->dropped : [],
			'url'         => Suggestions::results_url( $query ),
		];
	}

	/**
	 * @param list<int> $ids
	 * @return array<int, bool> See RelevanceOrder.
	 * @throws IndexFailure If one of them is changing, or has no document.
	 */
	private function judge( array $ids ): array {
		$documents = ( new DocumentTable() )->current( $ids );
		$hides     = 'yes' === get_option( 'woocommerce_hide_out_of_stock_items' );
		$verdicts  = [];
		foreach ( $ids as $id ) {
			$document = $documents[ $id ] ?? throw new IndexFailure();
			if ( in_array( 'search', $document->marks, true ) && ! ( $hides && $document->is_sold_out() ) ) {
				$verdicts[ $id ] = ! $document->is_sold_out();
			}
		}
		$this->available += $verdicts;
		return $verdicts;
	}

	/**
	 * What was withdrawn by SQL is in the index until its daily sweep.
	 *
	 * @param list<int> $ids
	 */
	private static function are_public( array $ids ): bool {
		_prime_post_caches( $ids, false, false );
		return ! array_filter(
			array_map( 'get_post', $ids ),
			static fn( mixed $post ): bool => 'publish' !== $post?->post_status || '' !== $post->post_password
		);
	}

	/** @return Suggestion */
	private function describe( int $id, ?Fit $fit, Marks $marks, int $image, string $price, string $pattern ): array {
		$name      = PlainText::title( (string) get_post( $id )?->post_title );
		$link      = str_replace( StoredProducts::SLUG, (string) get_post( $id )?->post_name, $pattern );
		$thumbnail = $image ? wp_get_attachment_image_url( $image, Suggestions::IMAGE ) : false;

		// Tracking's script asks for the rest of the item, which only WooCommerce can tell.
		$sketch = [
			'internal_id'    => $fit->priced_by[0] ?? $id,
			'item_list_name' => 'Search Suggestions',
			'productlink'    => $link,
		];

		return [
			'id'        => $id,
			'value'     => $name,
			'url'       => $fit?->link( $link ) ?? $link,
			'thumbnail' => $thumbnail ? $thumbnail : $this->profile['placeholder'],
			'price'     => $price,
			'isSoldOut' => ! $this->available[ $id ] || $fit?->is_sold_out,
			'parts'     => $marks->split( $name ),
		] + ( $this->settings->is_on( 'tracking' ) ? [ 'item' => $sketch ] : [] );
	}
}
