<?php
declare(strict_types=1);

namespace Vitrin\Archive;

use Vitrin\Blocks\BlockAttributes;
use Vitrin\Blocks\BlockFinder;
use Vitrin\Filters\Facet;
use Vitrin\Filters\OptionGroup;
use Vitrin\Filters\OptionGroupBuilder;
use Vitrin\Filters\RangeFilter;
use Vitrin\Filters\RangeGroup;
use Vitrin\Http\Address;
use WP_Block_Type_Registry;

/**
 * What `templates/filters.php` prints.
 *
 * @internal
 */
final class FilterPanel {
	/** @var array<string, OptionGroup|RangeGroup> In the editor's order, less those with nothing to choose. */
	public readonly array $groups;

	/**
	 * Only the filters that are named are counted, so the others cost nothing.
	 *
	 * @param list<string> $names The block's `filters`. `attributes` stands for those that are not named by themselves.
	 */
	public function __construct( public readonly Listing $listing, array $names ) {
		$facets  = Facet::all();
		$ranges  = RangeFilter::all();
		$options = new OptionGroupBuilder( $listing->tally(), $listing->choices, $listing->subject );
		$unnamed = array_diff(
			(array) preg_grep( '/^attribute:/', array_keys( $facets ) ),
			preg_replace( '/^range:pa_/', 'attribute:', $names )
		);

		$groups = [];
		foreach ( $names as $name ) {
			foreach ( 'attributes' === $name ? $unnamed : [ $name ] as $each ) {
				$groups[ $each ] = match ( true ) {
					isset( $facets[ $each ] ) => $options->of( $facets[ $each ] ),
					isset( $ranges[ $each ] ) => $this->range_group( $ranges[ $each ] ),
					default => null,
				};
			}
		}
		$this->groups = array_filter( $groups );
	}

	public static function of( Listing $listing, BlockAttributes $block ): self {
		return $listing->panel(
			$block->words( 'filters', [ ...array_keys( Facet::all() + RangeFilter::all() ), 'attributes' ] )
		);
	}

	/**
	 * Whether the page's filters have anything to choose from. Those of a shortcode cannot be found, and count as the
	 * usual ones.
	 */
	public static function has_choices( Listing $listing ): bool {
		$type   = WP_Block_Type_Registry::get_instance()->get_registered( 'vitrin/product-filters' );
		$blocks = wp_list_filter( BlockFinder::on_page(), [ 'blockName' => $type?->name ] );

		foreach ( $blocks ? array_column( $blocks, 'attrs' ) : [ [] ] as $stored ) {
			if (
				$type
				&& self::of( $listing, new BlockAttributes( $type->prepare_attributes_for_render( $stored ) ) )->groups
			) {
				return true;
			}
		}
		return false;
	}

	/** All that the form must send beside its own fields. */
	public function rest_of_address(): Address {
		$address = $this->listing->address;

		foreach ( $this->groups as $group ) {
			if ( $group instanceof RangeGroup ) {
				$address = $address->without( ...$group->range->params() );
				continue;
			}
			$address = $address->without( $group->facet->param );
			$match   = $group->facet->match_param();
			if ( $match && ! isset( $address->params[ $match ] ) ) {
				$address = $address->with( [ $match => 'or' ] );
			}
		}
		return $address->with( [ 'vitrin-apply' => 1 ] );
	}

	private function range_group( RangeFilter $range ): ?RangeGroup {
		$span = $this->listing->tally()->span( $range->name );
		return $span ? new RangeGroup( $range, $this->listing->choices, $span ) : null;
	}
}
