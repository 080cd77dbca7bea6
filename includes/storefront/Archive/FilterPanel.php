<?php
declare(strict_types=1);

namespace Vitrin\Archive;

use Vitrin\Blocks\BlockAttributes;
use Vitrin\Blocks\BlockFinder;
use Vitrin\Filters\Facet;
use Vitrin\Filters\Option;
use Vitrin\Filters\Options;
use Vitrin\Http\Address;
use WP_Block_Type_Registry;

/** What `templates/filters.php` prints. */
final class FilterPanel {
	/** @var array<string, array{Facet, list<Option>}|null> In the editor's order, less those with nothing to choose. Null is the price. */
	public readonly array $groups;

	/** @var array{int, int} The ends of the price slider. */
	public readonly array $span;

	/** @param list<string> $names The block's `filters`. `attributes` stands for those that are not named by themselves. */
	public function __construct( public readonly Listing $listing, array $names ) {
		$facets  = Facet::all();
		$tally   = $listing->tally();
		$options = new Options( $tally, $listing->choices, $listing->subject );
		$span    = $listing->conditions->prices->span( $tally->options( 'price' ) );

		$groups = [];
		foreach ( $names as $name ) {
			foreach ( 'attributes' === $name ? array_diff( (array) preg_grep( '/^attribute:/', array_keys( $facets ) ), $names ) : [ $name ] as $each ) {
				$found = isset( $facets[ $each ] ) ? $options->of( $facets[ $each ] ) : [];
				if ( $found || ( 'price' === $each && $span ) ) {
					$groups[ $each ] = $found ? [ $facets[ $each ], $found ] : null;
				}
			}
		}

		$this->groups = $groups;
		$this->span   = $span ?? [ 0, 0 ];
	}

	public static function of( Listing $listing, BlockAttributes $block ): self {
		return $listing->panel( $block->words( 'filters', [ ...array_keys( Facet::all() ), 'attributes', 'price' ] ) );
	}

	/** Whether the page's filters have anything to choose from. Those of a shortcode cannot be found, and count as the usual ones. */
	public static function has_choices( Listing $listing ): bool {
		$type   = WP_Block_Type_Registry::get_instance()->get_registered( 'vitrin/product-filters' );
		$blocks = wp_list_filter( BlockFinder::on_page(), [ 'blockName' => $type?->name ] );

		foreach ( $blocks ? array_column( $blocks, 'attrs' ) : [ [] ] as $stored ) {
			if ( $type && self::of( $listing, new BlockAttributes( $type->prepare_attributes_for_render( $stored ) ) )->groups ) {
				return true;
			}
		}
		return false;
	}

	/** All that the form must send beside its own fields. */
	public function rest_of_address(): Address {
		$address = array_key_exists( 'price', $this->groups ) ? $this->listing->address->without( 'min_price', 'max_price' ) : $this->listing->address;

		foreach ( array_filter( $this->groups ) as [ $facet ] ) {
			$address = $address->without( $facet->param );
			if ( $facet->match_param() && ! isset( $address->params[ $facet->match_param() ] ) ) {
				$address = $address->with( [ $facet->match_param() => 'or' ] );
			}
		}
		return $address->with( [ 'vitrin-apply' => 1 ] );
	}
}
