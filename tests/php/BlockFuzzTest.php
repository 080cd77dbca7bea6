<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use WP_Block_Type_Registry;
use WP_HTML_Tag_Processor;

/** Every attribute of every block gets values of every kind. `VITRIN_SEED` gives other combinations. */
final class BlockFuzzTest extends ShopTestCase {
	private const ROUNDS = 12;

	private $values;
	private $notices = [];

	protected function setUp(): void {
		parent::setUp();
		$this->values = [
			...json_decode( implode( '', file( dirname( __DIR__ ) . '/fixtures/odd-values.json' ) ), true ),
			...make_secrets(),
		];
		$this->values = [ ...$this->values, array_values( array_filter( $this->values, 'is_int' ) ) ];
		mt_srand( (int) getenv( 'VITRIN_SEED' ) + 1 ); // phpcs:ignore WordPress.WP.AlternativeFunctions
		// phpcs:ignore WordPress.PHP.DevelopmentFunctions
		set_error_handler(
			// The polyfill tries iconv on broken text, and silences it with @.
			fn( $level, $message, $file, $line ) => str_contains( $file, 'polyfill-mbstring' )
				|| array_push( $this->notices, "$message in $file:$line" )
		);
		$GLOBALS['post'] = get_post( id_of( 'woo-hoodie' ) ); // phpcs:ignore WordPress.WP.GlobalVariablesOverride
	}

	protected function tearDown(): void {
		restore_error_handler();
		unset( $GLOBALS['post'] );
		parent::tearDown();
	}

	private static function one_of( $choices ) {
		return $choices[ array_rand( $choices ) ];
	}

	/** The words that a block's own code names, so that the odd values reach past its first choice. */
	private static function words_of( $name ) {
		$code = implode(
			'',
			array_map(
				fn( $file ) => implode( '', file( $file ) ),
				glob( \Vitrin\DIR . '/blocks/' . substr( $name, 7 ) . '/*.{ts,tsx,php}', GLOB_BRACE )
			)
		);
		preg_match_all( "/'([a-z-]{3,14})'/", $code, $words );
		return [ '2099-01-01T00:00:00', ...array_unique( $words[1] ) ];
	}

	private function check( $name, $attributes ) {
		$label = "$name " . substr( wp_json_encode( $attributes ), 0, 1500 );
		$html  = do_blocks(
			get_comment_delimited_block_content(
				$name,
				$attributes,
				'<!-- wp:paragraph --><p>Inside</p><!-- /wp:paragraph -->'
			)
		);

		$this->assertSame( [], $this->notices, $label );
		$this->assertDoesNotMatchRegularExpression( '/secret/i', $html, $label );
		$tags = new WP_HTML_Tag_Processor( $html );
		while ( $tags->next_tag() ) {
			$is_injected = 'FUZZ' === $tags->get_tag()
				|| $tags->get_attribute_names_with_prefix( 'onfuzz' )
				|| preg_match( '/^\s*javascript:/i', (string) $tags->get_attribute( 'href' ) )
				|| str_contains( (string) $tags->get_attribute( 'style' ), 'fuzz' );
			if ( $is_injected ) {
				$this->fail( "Markup got into {$tags->get_tag()}: $label" );
			}
		}
	}

	public function test_no_value_gives_a_notice_becomes_markup_or_shows_what_is_private() {
		$types = array_filter(
			WP_Block_Type_Registry::get_instance()->get_all_registered(),
			fn( $type ) => str_starts_with( $type->name, 'vitrin/' )
		);
		$this->assertGreaterThan( 25, count( $types ) );

		foreach ( $types as $name => $type ) {
			$own   = array_keys(
				wp_json_file_decode(
					\Vitrin\DIR . '/blocks/' . substr( $name, 7 ) . '/block.json',
					[ 'associative' => true ]
				)['attributes'] ?? []
			);
			$words = self::words_of( $name );
			// Each value in every attribute at once, and as the one style that we read ourselves.
			foreach ( $this->values as $value ) {
				$this->check(
					$name,
					array_fill_keys( $own, $value ) + [ 'style' => [ 'spacing' => [ 'blockGap' => $value ] ] ]
				);
			}
			for ( $round = self::ROUNDS * count( $own ); $round > 0; $round-- ) {
				$pick = fn( $key ) => self::one_of(
					[
						self::one_of( $this->values ),
						self::one_of( $words ),
						$type->attributes[ $key ]['default'] ?? null,
					]
				);
				$this->check( $name, array_combine( $own, array_map( $pick, $own ) ) );
			}
		}
	}

	public function test_picking_what_is_private_shows_none_of_it() {
		foreach ( array_filter( $this->values, 'is_int' ) as $id ) {
			$this->check(
				'vitrin/product-grid',
				[
					'kind'       => 'handpicked',
					'productIds' => [ $id ],
				]
			);
			$this->check(
				'vitrin/countdown',
				[
					'source'    => 'sale',
					'productId' => $id,
				]
			);
		}
	}
}
