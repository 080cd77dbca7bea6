<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Archive\ArchiveSubject;
use Vitrin\Archive\ArchiveTemplate;
use Vitrin\Plugin;
use WC_Product_Attribute;
use WC_Product_Variable;
use WC_Product_Variation;
use WC_Query;
use WP;
use WP_Query;

// phpcs:disable WordPress.WP.GlobalVariablesOverride, WordPress.Security -- It plays the web server.

/** Opens addresses as WordPress does, with the demo shop's templates. */
abstract class ArchiveTestCase extends ShopTestCase {
	protected function tearDown(): void {
		$this->reset_request( '/' );
		(
			new \ReflectionProperty( \Vitrin\Archive\PageListing::class, 'listing' )
		)->setValue( Plugin::subject( ArchiveSubject::class )->listings, null );
		parent::tearDown();
	}

	/** @return string The HTML of the template's toolbar, filters and grid. */
	protected function open( $url ) {
		$this->reset_request( $url );
		$GLOBALS['wp']->parse_request();
		$GLOBALS['wp']->query_posts();

		return implode(
			'',
			array_map(
				'render_block',
				array_filter( ArchiveTemplate::blocks(), [ \Vitrin\Lists\ArchiveBlocks::class, 'is_browsing' ] )
			)
		);
	}

	protected function ids( $html ) {
		return array_map( 'intval', $this->texts( $html, '//*[@data-product-id]/@data-product-id' ) );
	}

	protected function names( $url ) {
		return $this->texts( $this->open( $url ), '.vitrin-card__title' );
	}

	protected function set_page_size( int $size ) {
		$this->edit_shop( '"perPage":24', "\"perPage\":$size" );
	}

	/** Changes the template part that all archives share. */
	protected function edit_shop( $old, $new ) {
		$template = get_block_template( 'twentytwentyfive//vitrin-shop', 'wp_template_part' );
		$GLOBALS['wpdb']->update(
			$GLOBALS['wpdb']->posts,
			[ 'post_content' => str_replace( $old, $new, $template->content ) ],
			[ 'ID' => $template->wp_id ]
		);
		clean_post_cache( $template->wp_id );
	}

	/** @param array $options Slugs by taxonomy. */
	protected function attributes( $options, $varying = [] ) {
		$attributes = [];
		foreach ( array_filter( $options ) as $taxonomy => $slugs ) {
			$attribute = new WC_Product_Attribute();
			$attribute->set_id( wc_attribute_taxonomy_id_by_name( $taxonomy ) );
			$attribute->set_name( $taxonomy );
			$attribute->set_options(
				array_map( fn( $slug ) => get_term_by( 'slug', $slug, $taxonomy )->term_id, $slugs )
			);
			$attribute->set_variation( in_array( $taxonomy, $varying, true ) );
			$attributes[] = $attribute;
		}
		return $attributes;
	}

	protected function make_family( $props, $variations ) {
		$id = make_product( $props, WC_Product_Variable::class );
		foreach ( $variations as $variation ) {
			make_product( $variation + [ 'parent_id' => $id ], WC_Product_Variation::class );
		}
		WC_Product_Variable::sync( $id );
		return $id;
	}

	private function reset_request( $url ) {
		parse_str( (string) wp_parse_url( $url, PHP_URL_QUERY ), $params );
		$_GET                   = wp_slash( $params );
		$_SERVER['REQUEST_URI'] = $url;
		$_SERVER['PHP_SELF']    = '/index.php';

		$vars                    = $GLOBALS['wp']->public_query_vars;
		$GLOBALS['wp']           = new WP();
		$GLOBALS['wp_the_query'] = new WP_Query();
		$GLOBALS['wp_query']     = $GLOBALS['wp_the_query'];

		$GLOBALS['wp']->public_query_vars = array_unique( $vars );
		WC_Query::reset_chosen_attributes();
	}
}
