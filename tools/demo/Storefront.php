<?php
declare(strict_types=1);

namespace Vitrin\Demo;

use Vitrin\Patterns\PatternLibrary;
use Vitrin\Setup;

/** Applies the storefront as the welcome screen does, and then edits it as an owner would. */
final class Storefront {
	private const THEME = 'twentytwentyfive';

	/** The product whose picture each category has. */
	private const TILES = [
		'clothing'    => 'tarn-cardigan',
		'accessories' => 'courier-bicycle',
		'home'        => 'stoneware-planter',
	];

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
		foreach ( self::TILES as $category => $sku ) {
			$picture = get_post_thumbnail_id( wc_get_product_id_by_sku( $sku ) );
			update_term_meta( (int) $this->read_marks( "{{product_cat:$category}}" ), 'thumbnail_id', $picture );
		}
		$this->insert( 'wp_navigation', 'main', 'Main menu', $this->read( 'navigation.html' ) );
		set_post_thumbnail( wc_get_page_id( 'shop' ), $this->wide_photo( 'girls-in-the-hills' ) );
		update_post_meta(
			$this->wide_photo( 'girls-in-the-hills' ),
			'_wp_attachment_image_alt',
			'Two people in knitted sweaters among pale hills'
		);

		$tiles = trim( (string) strstr( PatternLibrary::content( 'row-categories' ), '<!-- wp:vitrin/' ) );
		array_map( ( new Setup\StorefrontSetup() )->apply( ... ), Setup\OfferedParts::all() );
		// The journal is a page of its own.
		wp_delete_post( (int) get_option( 'page_for_posts' ), true );

		self::edit(
			get_block_template( self::THEME . '//header', 'wp_template_part' )?->wp_id,
			[ '<!-- wp:vitrin/menu -->' => $this->read( 'menu.html' ) ]
		);
		$shipping = '<!-- wp:vitrin/free-shipping-bar {"showBar":false} /-->';
		self::edit(
			get_block_template( self::THEME . '//single-product' )?->wp_id,
			[ $shipping => "$shipping<!-- wp:paragraph --><p>Returns are free for 30 days.</p><!-- /wp:paragraph -->" ]
		);
		self::edit(
			(int) get_option( 'page_on_front' ),
			[
				// The largest categories are those of the drawn and the awkward products.
				$tiles                     => $this->read( 'tiles.html' ),
				'Find your next favourite' => 'Made for<br>the long light',
				'See what has just arrived, and what people come back for.' =>
					'Wool, linen and quiet things for the home.',
			]
		);
		$this->save_for_theme( 'wp_template', 'page', PatternLibrary::content( 'page' ) );
		$this->save_for_theme( 'wp_template', 'no-title', PatternLibrary::content( 'front-page' ) );
		$this->add_page( 'Lookbook', 'lookbook' );
		$this->add_page( 'Journal', 'journal' );
		$this->add_page( 'Winter sale', 'campaign' );
		$story = $this->insert(
			'page',
			'our-story',
			'Our story',
			implode(
				'',
				array_map( PatternLibrary::content( ... ), [ 'hero-cover', 'numbers', 'row-spotlight', 'story' ] )
			)
		);
		update_post_meta( $story, '_wp_page_template', 'no-title' );
		update_option(
			'woocommerce_terms_page_id',
			$this->insert(
				'page',
				'terms',
				'Terms and conditions',
				'<!-- wp:paragraph --><p>This is a demo shop. Nothing is charged or shipped.</p><!-- /wp:paragraph -->'
			)
		);
	}

	/** @param array<string, string> $replacements */
	private static function edit( ?int $id, array $replacements ): void {
		wp_update_post(
			[
				'ID'           => (int) $id,
				'post_content' => addslashes(
					strtr( get_post_field( 'post_content', (int) $id, 'raw' ), $replacements )
				),
			]
		);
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

	private function read( string $file ): string {
		// phpcs:ignore WordPress.WP.AlternativeFunctions -- A local file.
		return $this->read_marks( (string) file_get_contents( __DIR__ . "/content/$file" ) );
	}

	/** Fills in the `{{kind:name}}` marks. */
	private function read_marks( string $text ): string {
		return (string) preg_replace_callback(
			'/\{\{([\w-]+):([\w-]+)\}\}/',
			fn( array $mark ): string => (string) match ( $mark[1] ) {
				'product' => wc_get_product_id_by_sku( $mark[2] ),
				'days-ahead' => gmdate( 'Y-m-d\T23:59:00', time() + (int) $mark[2] * DAY_IN_SECONDS ),
				'wide-photo' => $this->wide_photo( $mark[2] ),
				// Relative, since the shop answers on any port.
				'wide-photo-url' => wp_make_link_relative(
					(string) wp_get_attachment_url( $this->wide_photo( $mark[2] ) )
				),
				default => get_term_by( 'slug', $mark[2], $mark[1] )->term_id ?? 0,
			},
			$text
		);
	}

	private function wide_photo( string $name ): int {
		return $this->photos?->photo( $name, [ 0.58, 0.58, 1.16 ], 1600, 1200 ) ?? 0;
	}
}
