<?php
declare(strict_types=1);

namespace Vitrin\Demo;

/** The demo's pages, header, footer and styles, stored as an owner's edits to Twenty Twenty-Five would be. */
final class Storefront {
	private const THEME = 'twentytwentyfive';

	/** @param Photos|null $photos Null without WooCommerce. */
	public function __construct( private readonly ?Photos $photos ) {}

	public function create(): void {
		switch_theme( self::THEME );
		update_option( 'blogname', 'Vitrin' );
		update_option( 'timezone_string', 'Europe/Stockholm' );
		update_option( 'show_avatars', 0 );
		$GLOBALS['wp_rewrite']->set_permalink_structure( '/%postname%/' );
		// The next request builds the rules, when every post type knows the new structure.
		delete_option( 'rewrite_rules' );

		$this->save_for_theme( 'wp_global_styles', 'wp-global-styles-' . self::THEME, $this->read( 'styles.json' ) );
		if ( ! $this->photos ) {
			return;
		}

		update_option( 'blogdescription', 'A demo shop. Nothing is charged or shipped. Try the coupon WELCOME10.' );
		Journal::create( $this->photos );
		$this->insert( 'wp_navigation', 'main', 'Main menu', $this->read( 'navigation.html' ) );
		foreach ( [ 'header', 'footer' ] as $area ) {
			$content = str_replace( '<!-- wp:vitrin/menu /-->', $this->read( 'menu.html' ), self::pattern( $area ) );
			wp_set_object_terms( $this->save_for_theme( 'wp_template_part', $area, $content ), $area, 'wp_template_part_area' );
		}
		$this->save_for_theme( 'wp_template', 'front-page', $this->read( 'front-page.html' ) );
		$this->save_for_theme( 'wp_template', 'page', $this->read( 'page.html' ) );

		$this->save_for_theme( 'wp_template', 'single-product', str_replace( '<p></p>', '<p>Sent within two working days. Returns are free for 30 days.</p>', self::pattern( 'single-product' ) ) );

		$archive = self::pattern( 'product-archive' );
		foreach ( [ 'archive-product', 'taxonomy-product_cat', 'taxonomy-product_tag', 'taxonomy-product_brand', 'taxonomy-product_attribute' ] as $slug ) {
			$this->save_for_theme( 'wp_template', $slug, $archive );
		}

		$this->save_for_theme( 'wp_template', 'product-search-results', self::pattern( 'product-search-results' ) );

		$this->add_page( 'Lookbook', 'lookbook' );
		$this->add_page( 'Journal', 'journal' );
		$this->insert( 'page', 'wishlist', 'Wishlist', '<!-- wp:vitrin/wishlist {"align":"wide"} /-->' );
		update_option( 'woocommerce_terms_page_id', $this->insert( 'page', 'terms', 'Terms and conditions', '<!-- wp:paragraph --><p>This is a demo shop. Nothing is charged or shipped.</p><!-- /wp:paragraph -->' ) );
		$this->save_for_theme( 'wp_template', 'page-checkout', self::pattern( 'checkout' ) );
		$this->add_page( 'Winter sale', 'campaign' );
		update_option( 'page_on_front', $this->add_page( 'Home', 'home' ) );
		update_option( 'show_on_front', 'page' );
	}

	private static function pattern( string $name ): string {
		return \WP_Block_Patterns_Registry::get_instance()->get_registered( "vitrin/$name" )['content'] ?? '';
	}

	private function add_page( string $title, string $slug ): int {
		return $this->insert( 'page', $slug, $title, $this->read( "$slug.html" ) );
	}

	private function save_for_theme( string $type, string $slug, string $content ): int {
		$id = $this->insert( $type, $slug, ucfirst( strtr( $slug, '-', ' ' ) ), $content );
		wp_set_object_terms( $id, self::THEME, 'wp_theme' );
		return $id;
	}

	private function insert( string $type, string $slug, string $title, string $content ): int {
		return wp_insert_post(
			[
				'post_type'    => $type,
				'post_name'    => $slug,
				'post_title'   => $title,
				'post_content' => addslashes( $content ),
				'post_status'  => 'publish',
			]
		);
	}

	/** A file of `content/`, with its `{{kind:name}}` marks filled in. */
	private function read( string $file ): string {
		return (string) preg_replace_callback(
			'/\{\{([\w-]+):([\w-]+)\}\}/',
			fn( array $mark ): string => (string) match ( $mark[1] ) {
				'product' => wc_get_product_id_by_sku( $mark[2] ),
				'days-ahead' => gmdate( 'Y-m-d\T23:59:00', time() + (int) $mark[2] * DAY_IN_SECONDS ),
				'wide-photo' => $this->wide_photo( $mark[2] ),
				// Relative, since the shop answers on any port.
				'wide-photo-url' => wp_make_link_relative( (string) wp_get_attachment_url( $this->wide_photo( $mark[2] ) ) ),
				default => get_term_by( 'slug', $mark[2], $mark[1] )->term_id ?? 0,
			},
			(string) file_get_contents( __DIR__ . "/content/$file" ) // phpcs:ignore WordPress.WP.AlternativeFunctions -- A local file.
		);
	}

	private function wide_photo( string $name ): int {
		return $this->photos?->photo( $name, [ 0.58, 0.58, 1.16 ], 1600, 1200 ) ?? 0;
	}
}
