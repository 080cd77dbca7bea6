<?php
declare(strict_types=1);

namespace Vitrin\Reviews;

use Vitrin\Lists\ListPage;
use WC_Product;
use WP_Comment;
use WP_Comment_Query;

/**
 * Reads one page of a product's approved reviews, and their replies. It asks through WordPress's comment query, so
 * its cache and other plugins' filters apply.
 *
 * @internal
 */
final class ReviewQuery {
	/** The most replies on one page, and the longest chain of replies to replies. */
	private const MOST_REPLIES = 200;
	private const DEEPEST      = 10;

	public function __construct( private readonly WC_Product $product, private readonly ReviewChoice $choice ) {}

	/** Past the end, it is the last page. */
	public function page( int $size ): ListPage {
		$url_of = fn( int $page ): string => $this->choice->url( page: $page );
		if ( ! $this->product->get_review_count() && ! get_comments_number( $this->product->get_id() ) ) {
			return new ListPage( [], 1, $size, 0, $url_of );
		}

		$wanted = $this->choice->id ? intdiv( $this->count_newer(), $size ) + 1 : $this->choice->page;
		$total  = $wanted > 1 ? $this->count() : null;
		$number = max( 1, min( $wanted, (int) ceil( (int) $total / $size ) ) );
		$ids    = (array) $this->reviews(
			[
				'fields' => 'ids',
				'number' => $size,
				'offset' => ( $number - 1 ) * $size,
			]
		);
		$ids    = array_values( wp_parse_id_list( array_filter( $ids, 'is_int' ) ) );
		_prime_comment_caches( $ids );

		// A first page that is not full needs no count.
		$total ??= count( $ids ) < $size ? count( $ids ) : $this->count();

		return new ListPage( $ids, $number, $size, $total, $url_of );
	}

	/**
	 * @param list<int> $review_ids
	 * @return array<int, list<WP_Comment>> By review, with a reply's own replies after those to the review itself.
	 */
	public function replies( array $review_ids ): array {
		// WordPress counts reviews and replies, and WooCommerce only the reviews.
		if ( (int) get_comments_number( $this->product->get_id() ) === $this->product->get_review_count() ) {
			return [];
		}
		$replies   = [];
		$room      = self::MOST_REPLIES;
		$review_of = array_combine( $review_ids, $review_ids );
		for ( $depth = 0; $review_of && $room > 0 && $depth < self::DEEPEST; $depth++ ) {
			$found = get_comments(
				[
					'post_id'    => $this->product->get_id(),
					'parent__in' => array_keys( $review_of ),
					'status'     => 'approve',
					'type__in'   => [ 'review', 'comment' ],
					'order'      => 'ASC',
					'number'     => $room,
				]
			);
			$next  = [];
			foreach ( (array) $found as $reply ) {
				if ( $reply instanceof WP_Comment && isset( $review_of[ (int) $reply->comment_parent ] ) ) {
					$next[ (int) $reply->comment_ID ] = $review_of[ (int) $reply->comment_parent ];

					$replies[ $next[ (int) $reply->comment_ID ] ][] = $reply;
				}
			}
			$review_of = $next;
			$room     -= count( $next );
		}
		return $replies;
	}

	/** How many reviews are newer than the one asked for, or than the one that it is a reply to. */
	private function count_newer(): int {
		global $wpdb;

		$review = get_comment( $this->choice->id );
		for ( $depth = 0; $review?->comment_parent && $depth < self::DEEPEST; $depth++ ) {
			$review = get_comment( (int) $review->comment_parent );
		}
		if ( '1' !== $review?->comment_approved || (int) $review->comment_post_ID !== $this->product->get_id() ) {
			return 0;
		}
		return $this->count(
			$wpdb->prepare(
				" AND ( comment_date_gmt > %s OR ( comment_date_gmt = %s AND $wpdb->comments.comment_ID > %d ) )",
				$review->comment_date_gmt,
				$review->comment_date_gmt,
				$review->comment_ID
			)
		);
	}

	private function count( string $where = '' ): int {
		return (int) $this->reviews( [ 'count' => true ], $where );
	}

	/**
	 * The rating is added to the SQL here, since sorting by a meta key would drop the reviews that have no rating.
	 *
	 * @param array{count?: true, fields?: 'ids', number?: int, offset?: int} $args
	 * @return int|array<int|WP_Comment>
	 */
	private function reviews( array $args, string $where = '' ): int|array {
		global $wpdb;

		// CONCAT() rules out the index on meta_key, through which SQLite would read every rating for each review.
		$rating = "( SELECT MAX( meta_value + 0 ) FROM $wpdb->commentmeta AS ratings"
			. " WHERE ratings.comment_id = $wpdb->comments.comment_ID AND CONCAT( ratings.meta_key, '' ) = 'rating' )";
		$where .= $this->choice->stars ? " AND $rating = {$this->choice->stars}" : '';
		$first  = match ( isset( $args['count'] ) ? '' : $this->choice->order ) {
			'highest' => "COALESCE( $rating, 0 ) DESC, ",
			'lowest' => "COALESCE( NULLIF( $rating, 0 ), 6 ) ASC, ",
			default => '',
		};

		$query  = new WP_Comment_Query();
		$extend = static fn( array $clauses, WP_Comment_Query $asking ): array => $asking !== $query ? $clauses : [
			'where'   => $clauses['where'] . $where,
			'orderby' => $first . $clauses['orderby'],
		] + $clauses;

		add_filter( 'comments_clauses', $extend, 10, 2 );
		$found = $query->query(
			$args + [
				'post_id'      => $this->product->get_id(),
				'parent'       => 0,
				'status'       => 'approve',
				'type__in'     => [ 'review', 'comment' ],
				'orderby'      => isset( $args['count'] ) ? 'none' : [ 'comment_date_gmt', 'comment_ID' ],
				'order'        => 'oldest' === $this->choice->order ? 'ASC' : 'DESC',
				// WordPress's cache knows a query by its arguments, not by its SQL.
				'cache_domain' => 'vitrin-' . md5( $where . $first ),
			]
		);
		remove_filter( 'comments_clauses', $extend );

		return $found;
	}
}
