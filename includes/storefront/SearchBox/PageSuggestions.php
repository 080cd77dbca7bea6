<?php
declare(strict_types=1);

namespace Vitrin\SearchBox;

use Vitrin\Campaign\CampaignEmbargo;
use Vitrin\Languages\Languages;
use Vitrin\Markup\PlainText;
use Vitrin\Settings\Settings;
use Vitrin\Storage\StoredValue;
use WP_Post;
use WP_Query;

/**
 * The pages and posts that have every word of a search in their title, or in one heading of a page.
 *
 * @phpstan-import-type Link from Suggestions
 * @phpstan-type Entry array{id: int, value: string, headings: list<string>, url?: string}
 *
 * @internal
 */
final class PageSuggestions {
	/** An action, when a page or post has been published, changed or withdrawn. */
	public const CHANGED = 'vitrin_suggested_pages_changed';

	private const TRANSIENT = 'vitrin_search_pages';
	private const SHOWN     = 3;

	/** Of each type, the newest so many. */
	private const MOST = 300;

	/** Of a page. */
	private const MOST_HEADINGS = 30;

	public function __construct( private readonly Settings $settings ) {}

	public function register(): void {
		add_action( 'clean_post_cache', [ $this, 'notice' ], 10, 2 );
	}

	public function notice( mixed $id, mixed $post ): void {
		if ( $post instanceof WP_Post && in_array( $post->post_type, [ 'page', 'post' ], true ) ) {
			delete_transient( self::TRANSIENT );
			do_action( self::CHANGED ); // phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It has the prefix.
		}
	}

	/** @return list<Link> */
	public function to( Marks $marks ): array {
		return self::pick( $this->entries( $marks ), $marks );
	}

	/**
	 * @param list<Entry> $entries
	 * @return list<Link>
	 */
	public static function pick( array $entries, Marks $marks ): array {
		return array_map( $marks->link( ... ), array_slice( self::matching( $entries, $marks ), 0, self::SHOWN ) );
	}

	/**
	 * @param Marks|null $marks Null for all.
	 * @return list<Entry> Those that this visitor may see, with their addresses.
	 */
	public function entries( ?Marks $marks ): array {
		$all = $this->settings->is_on( 'search_pages' ) ? self::translated( self::stored() ) : [];
		$all = $marks ? self::matching( $all, $marks ) : $all;
		// A search's own query, so that what a membership or language plugin leaves out of one is left out.
		$query = $all ? new WP_Query(
			[
				'post_type'              => [ 'page', 'post' ],
				'post_status'            => 'publish',
				'has_password'           => false,
				'post__in'               => array_column( $all, 'id' ),
				'posts_per_page'         => count( $all ), // phpcs:ignore WordPress.WP.PostsPerPage
				's'                      => '',
				'no_found_rows'          => true,
				'ignore_sticky_posts'    => true,
				'update_post_meta_cache' => false,
				'update_post_term_cache' => false,
			]
		) : null;

		$seen    = array_column( $query->posts ?? [], null, 'ID' );
		$entries = [];
		foreach ( $all as $entry ) {
			if ( isset( $seen[ $entry['id'] ] ) ) {
				$entries[] = [ 'url' => (string) get_permalink( $entry['id'] ) ] + $entry;
			}
		}
		return $entries;
	}

	/**
	 * @param list<Entry> $entries
	 * @return list<Entry> Those that match by their title first.
	 */
	private static function matching( array $entries, Marks $marks ): array {
		$by_title = array_filter( $entries, static fn( array $entry ): bool => $marks->cover( $entry['value'] ) );
		$by_head  = array_filter(
			array_diff_key( $entries, $by_title ),
			static fn( array $entry ): bool => (bool) array_filter( $entry['headings'], $marks->cover( ... ) )
		);
		return [ ...$by_title, ...$by_head ];
	}

	/**
	 * @param list<Entry> $entries
	 * @return list<Entry>
	 */
	private static function translated( array $entries ): array {
		if ( ! Languages::of_texts() || ! Languages::is_translating() ) {
			return $entries;
		}
		// In one query, for those below.
		Languages::texts( array_merge( array_column( $entries, 'value' ), ...array_column( $entries, 'headings' ) ) );
		return array_map(
			static fn( array $entry ): array => [
				'id'       => $entry['id'],
				'value'    => Languages::text( $entry['value'] ),
				'headings' => array_values( Languages::texts( $entry['headings'] ) ),
			],
			$entries
		);
	}

	/** @return list<Entry> In every language. Pages come first, without those that only do a job in the shop. */
	private static function stored(): array {
		global $wpdb;

		$kept  = get_transient( self::TRANSIENT );
		$shape = [
			'id'       => 'is_int',
			'value'    => 'is_string',
			'headings' => 'is_array',
		];
		if ( is_array( $kept ) && ( ! $kept || StoredValue::has_shape( reset( $kept ), $shape ) ) ) {
			return array_values( $kept );
		}

		$jobs    = array_map(
			'get_option',
			[ 'page_on_front', 'woocommerce_cart_page_id', 'woocommerce_checkout_page_id' ]
		);
		$entries = [];
		foreach ( [ 'page', 'post' ] as $type ) {
			$posts = $wpdb->get_results(
				$wpdb->prepare(
					"SELECT ID, post_title, CASE WHEN post_type = 'page' THEN post_content ELSE '' END AS html
					FROM $wpdb->posts WHERE post_type = %s AND post_status = 'publish' AND post_password = ''
					AND post_title <> '' ORDER BY post_date DESC, ID DESC LIMIT %d",
					$type,
					self::MOST
				)
			);
			foreach ( $posts as $post ) {
				if ( ! array_intersect( [ $post->ID, ...Languages::translations_of( (int) $post->ID ) ], $jobs ) ) {
					$entries[] = [
						'id'       => (int) $post->ID,
						'value'    => PlainText::title( $post->post_title ),
						'headings' => self::headings( (string) $post->html ),
					];
				}
			}
		}
		// For an hour, since a campaign's headings come and go with no save.
		if ( ! $wpdb->last_error ) {
			set_transient( self::TRANSIENT, $entries, HOUR_IN_SECONDS );
		}
		return $entries;
	}

	/** @return list<string> */
	private static function headings( string $html ): array {
		preg_match_all( '#<(h[1-6]|summary)\b[^>]*>(.*?)</\1>#is', CampaignEmbargo::public_part( $html ), $found );
		return array_map(
			static fn( string $heading ): string => implode( ' ', PlainText::lines( $heading ) ),
			array_slice( $found[2], 0, self::MOST_HEADINGS )
		);
	}
}
