<?php
declare(strict_types=1);

namespace Vitrin\Archive;

use Vitrin\Catalog\Answer;
use Vitrin\Catalog\Catalog;
use Vitrin\Catalog\Counts;
use Vitrin\Catalog\NoCounts;
use Vitrin\Filters\FilterChoices;
use Vitrin\Http\Address;
use Vitrin\Languages\Languages;
use Vitrin\Lists\ListPage;
use Vitrin\Lists\Pager;
use WP_Query;
use WP_Term;

/**
 * The filtered list that the toolbar, the filters and the archive grid share.
 *
 * @internal
 */
final class Listing {
	/** Of the first page, with the filters in their one spelling. */
	public readonly Address $address;

	private readonly ArchiveQuery $query;

	/** @var array<string, FilterPanel> */
	private array $panels = [];

	/**
	 * @param WP_Term|null  $subject The term that the archive is about.
	 * @param WP_Query|null $main    WordPress's own query, where the page is a product archive that we have taken over.
	 */
	public function __construct(
		Catalog $catalog,
		public readonly FilterChoices $choices,
		public readonly ?WP_Term $subject,
		private readonly ?WP_Query $main = null,
	) {
		$this->query   = new ArchiveQuery( $catalog, $choices, $subject );
		$this->address = Address::current()->at_page( 1 )->without(
			'page-' . Pager::ARCHIVE,
			...FilterChoices::param_names()
		)->with( $choices->params() );

		if ( $main ) {
			$this->query->take_over( $main );
		}
	}

	public function is_main(): bool {
		return null !== $this->main;
	}

	public function unfiltered(): Address {
		return $this->address->without( ...FilterChoices::param_names() );
	}

	/**
	 * The same search and filters in the whole shop. Null where the list is not narrowed to a category or another term.
	 */
	public function widened(): ?Address {
		if ( ! $this->subject ) {
			return null;
		}
		$shop   = Address::of( is_search() ? Languages::home_url() : wc_get_page_permalink( 'shop' ) );
		$params = $this->address->without(
			'taxonomy',
			'term',
			(string) ( get_taxonomy( $this->subject->taxonomy )->query_var ?? '' )
		)->params;

		return new Address( $shop->path, $shop->params + $params );
	}

	public function total(): int {
		return $this->answer()->total;
	}

	public function tally(): Counts {
		return $this->answer()->counts ?? new NoCounts();
	}

	/** @param int $size The main query has been given its own already. */
	public function page( int $size ): ListPage {
		if ( ! $this->main ) {
			$find = function ( int $number ) use ( $size ): array {
				$answer = $this->query->run( $size, $number );
				return [ $answer->ids, $answer->total ];
			};
			return ListPage::requested( Pager::ARCHIVE, $size, $find, $this->address );
		}

		$size = (int) $this->main->get( 'posts_per_page' );
		return new ListPage(
			// Plugins may have taken some away on `the_posts`.
			array_column( (array) $this->main->posts, 'ID' ),
			max( 1, (int) $this->main->get( 'paged' ) ),
			max( 1, $size > 0 ? $size : $this->main->post_count ),
			$this->total(),
			fn( int $number ): string => $this->address->at_page( $number )->url()
		);
	}

	/** @param list<string> $names A filter block's `filters`. */
	public function panel( array $names ): FilterPanel {
		return $this->panels[ implode( ',', $names ) ] ??= new FilterPanel( $this, $names );
	}

	/** For the page that was last asked for. */
	public function answer(): Answer {
		return $this->query->last_answer() ?? $this->query->run( 0, 1 );
	}
}
