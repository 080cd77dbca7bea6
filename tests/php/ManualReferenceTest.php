<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use PhpToken;
use Vitrin\Blocks\BlockAttributes;
use Vitrin\Settings\SettingsSchema;
use Vitrin\Settings\SettingsWording;
use WP_REST_Request;
use const Vitrin\DIR;

require_once __DIR__ . '/ManualPage.php';

/** The manual lists every setting, block, attribute, route and public hook as the code has it, and no other. */
final class ManualReferenceTest extends ArchiveTestCase {
	/** A new hook goes either here or in docs/extending.md. */
	private const INTERNAL_HOOKS = [
		'vitrin_block_is_hidden',
		'vitrin_catalog_busy',
		'vitrin_catalog_engine',
		'vitrin_catalog_sale_expected',
		'vitrin_catalog_started_over',
		'vitrin_classic_archive',
		'vitrin_classic_template',
		'vitrin_companions_changed',
		'vitrin_currency_plugin',
		'vitrin_data_updated',
		'vitrin_delivery_changed',
		'vitrin_documents_written',
		'vitrin_fields_changed',
		'vitrin_form_parts',
		'vitrin_framed_page',
		'vitrin_framed_page_opened',
		'vitrin_language_plugin',
		'vitrin_link_target',
		'vitrin_product_summary',
		'vitrin_products_shown_changed',
		'vitrin_removed_parts',
		'vitrin_reviews_changed',
		'vitrin_safety_shown_elsewhere',
		'vitrin_searchable_html',
		'vitrin_setting_fault_',
		'vitrin_shop_subcategories',
		'vitrin_suggested_pages_changed',
		'vitrin_suggestions_answered',
		'vitrin_table_emptied_',
		'vitrin_table_failed',
		'vitrin_tracked_elsewhere',
		'vitrin_translations_changed',
		'vitrin_unit_price_of',
	];

	/** What else must be set before a block reads an attribute, by the block's or the attribute's name. */
	private const SET_UP = [
		'collapsible'   => [ 'title' => 'Help' ],
		'typing-text'   => [ 'phrases' => [ 'wool' ] ],
		'countdown'     => [ 'endsAt' => '2099-01-01T00:00:00' ],
		'tone'          => [ 'transparent' => 'always' ],
		'orderBy'       => [ 'kind' => 'sale' ],
		'productIds'    => [ 'kind' => 'handpicked' ],
		'autoplaySpeed' => [
			'layout'   => 'slider',
			'autoplay' => true,
		],
	];

	/** The first depends on the shop's attributes, and the second is read only beside a language or currency plugin. */
	private const UNCHECKED_LIMITS = [ 'vitrin/product-filters filters', 'vitrin/locale-switcher layout' ];

	protected function tearDown(): void {
		unset( $GLOBALS['post'] );
		parent::tearDown();
	}

	private function assert_same_names( $in_code, $in_manual, $where ) {
		$this->assertSame( [], array_values( array_diff( $in_code, $in_manual ) ), "Missing from $where" );
		$this->assertSame( [], array_values( array_diff( $in_manual, $in_code ) ), "In $where, but not in the code" );
	}

	/** A default is `on`, `off`, a number, or values in backticks. Where there is none, the cell has plain words. */
	private function assert_default( $default, $cell, $name ) {
		if ( in_array( $default, [ null, '', [] ], true ) ) {
			$this->assertDoesNotMatchRegularExpression( '/^(on|off|\d+|`.*|)$/', $cell, "The default of $name" );
			return;
		}
		$written = match ( true ) {
			is_bool( $default ) => $default ? 'on' : 'off',
			is_int( $default ) => (string) $default,
			default => '`' . implode( '`, `', (array) $default ) . '`',
		};
		$this->assertSame( $written, $cell, "The default of $name" );
	}

	/** What a cell under "Takes" starts with, in the form that `BlockAttributes::watching()` reports. */
	private static function limits_in( $cell ) {
		if ( preg_match( '/^(\d+) to (\d+)/', $cell, $range ) ) {
			return [
				'min' => (int) $range[1],
				'max' => (int) $range[2],
			];
		}
		if ( preg_match( '/^Up to ([\d,]+)/', $cell, $most ) ) {
			return [ 'most' => (int) str_replace( ',', '', $most[1] ) ];
		}
		return preg_match( '/^(`[^`]+`(, )?)+/', $cell, $words )
			? self::sorted( ManualPage::names( $words[0] ) )
			: null;
	}

	private static function sorted( $words ) {
		$words = array_unique( array_filter( $words ) );
		sort( $words );
		return $words;
	}

	public function test_settings() {
		$sections = ManualPage::open( 'settings.md' )->sections( 2 );
		$groups   = array_column( SettingsWording::groups(), 'fields', 'title' );
		$this->assertSame( array_keys( $groups ), array_keys( $sections ) );
		$this->assert_same_names(
			array_keys( SettingsSchema::FIELDS ),
			array_keys( ManualPage::open( 'settings.md' )->by_name( 'Name' ) ),
			'settings.md'
		);

		foreach ( $groups as $title => $fields ) {
			$rows = $sections[ $title ]->by_name( 'Name' );
			$this->assertSame( wp_list_pluck( $fields, 'label' ), wp_list_pluck( $rows, 'On the screen' ) );
			foreach ( $rows as $name => $row ) {
				$field = SettingsSchema::FIELDS[ $name ];
				// Two settings are on only in some countries.
				$this->assert_default( $field['default'], preg_replace( '/^on in .+/', 'on', $row['Default'] ), $name );
				$this->assertSame( self::limits_of( $name, $field ), self::limits_in( $row['Takes'] ), $name );
			}
		}
	}

	private static function limits_of( $name, $field ) {
		$choices = $field['enum'] ?? $field['items']['enum'] ?? null;
		// The closed dates have a stricter limit of their own, whose refusal says more.
		$most = 'delivery_closed_dates' === $name
			? \Vitrin\Delivery\ClosedDates::LONGEST
			: $field['maxItems'] ?? $field['maxLength'] ?? null;

		return match ( true ) {
			(bool) $choices => self::sorted( $choices ),
			(bool) $most => compact( 'most' ),
			isset( $field['maximum'] ) => [
				'min' => $field['minimum'],
				'max' => $field['maximum'],
			],
			default => null,
		};
	}

	public function test_blocks_and_their_attributes() {
		$sections = ManualPage::open( 'block-reference.md' )->sections( 3 );
		$blocks   = array_map(
			fn( $file ) => wp_json_file_decode( $file, [ 'associative' => true ] ),
			glob( DIR . '/blocks/*/block.json' )
		);
		$this->assert_same_names( array_column( $blocks, 'title' ), array_keys( $sections ), 'block-reference.md' );

		$this->open( '/shop/' );
		$GLOBALS['post']         = get_post( id_of( 'woo-hoodie' ) ); // phpcs:ignore WordPress.WP.GlobalVariablesOverride
		[ $in_code, $in_manual ] = [ [], [] ];
		foreach ( $blocks as [ 'name' => $block, 'title' => $title, 'attributes' => $attributes ] ) {
			$rows = $sections[ $title ]->by_name( 'Attribute' );
			// The section's first line has the block's name, then the attributes that several blocks share.
			$shared = ManualPage::names( strtok( $sections[ $title ]->text, "\n" ) );
			$this->assertSame( $block, array_shift( $shared ) );
			$this->assert_same_names( array_keys( $attributes ), [ ...$shared, ...array_keys( $rows ) ], $title );

			foreach ( $rows as $name => $row ) {
				$this->assert_default( $attributes[ $name ]['default'] ?? null, $row['Default'], "$block $name" );
				if ( ! in_array( "$block $name", self::UNCHECKED_LIMITS, true ) ) {
					$in_manual[ "$block $name" ] = self::limits_in( $row['Takes'] );
					$in_code[ "$block $name" ]   = $this->limits_on( $block, $name, $attributes[ $name ]['type'] );
				}
			}
		}
		$this->assertEquals( $in_code, $in_manual );
	}

	/** Renders the block with a value that cannot be allowed, and gives the limits that the block reports. */
	private function limits_on( $block, $name, $type ) {
		$limits = null;
		$set_up = self::SET_UP[ $name ] ?? self::SET_UP[ basename( $block ) ] ?? [];
		$inside = 'vitrin/product-grid' === $block ? '' : '<!-- wp:paragraph --><p>Inside</p><!-- /wp:paragraph -->';
		$value  = [
			'number' => -1,
			'string' => 'unheard-of',
			'array'  => range( 900000, 900200 ),
		][ $type ] ?? null;

		if ( null !== $value ) {
			BlockAttributes::watching(
				function ( $read, $given, $allowed ) use ( $name, &$limits ) {
					$limits ??= $read === $name ? $allowed : null;
				},
				fn() => do_blocks(
					get_comment_delimited_block_content( $block, [ $name => $value ] + $set_up, $inside . $inside )
				)
			);
		}
		return match ( true ) {
			! $limits, str_ends_with( $name, 'Id' ) => null,
			array_is_list( $limits ) => self::sorted( $limits ),
			default => $limits,
		};
	}

	public function test_routes_and_who_may_call_them() {
		$in_code = [];
		foreach ( rest_get_server()->get_routes( 'vitrin/v1' ) as $path => $handlers ) {
			$path = preg_replace( '/\(\?P<\w+>[^)]+\)/', '<id>', ltrim( $path, '/' ) );
			foreach ( 'vitrin/v1' === $path ? [] : $handlers as $handler ) {
				$who     = true === $handler['permission_callback']( new WP_REST_Request() ) ? 'anyone' : 'users';
				$methods = array_keys( $handler['methods'] );
				// The manual says once that POST does the same as PUT.
				foreach ( in_array( 'PUT', $methods, true ) ? [ 'PUT' ] : $methods as $method ) {
					$in_code[] = "$method $path, for $who";
				}
			}
		}

		$in_manual = [];
		foreach ( ManualPage::open( 'extending.md' )->rows( 'Route' ) as $row ) {
			$methods = explode( ' ', implode( ' ', ManualPage::names( $row['Route'] ) ) );
			$path    = strtok( array_pop( $methods ), '?' );
			foreach ( $methods as $method ) {
				$in_manual[] = "$method $path, for " . ( isset( $row['Who'] ) ? 'users' : 'anyone' );
			}
		}
		$this->assert_same_names( $in_code, $in_manual, 'extending.md' );
	}

	public function test_hooks_and_the_number_of_their_arguments() {
		$in_manual = [];
		foreach ( [ 'Filter', 'Action' ] as $kind ) {
			foreach ( ManualPage::open( 'extending.md' )->by_name( $kind ) as $name => $row ) {
				$in_manual[] = "$kind $name, with " . substr_count( $row['Arguments'], '$' );
			}
		}

		[ $in_code, $internal ] = [ [], [] ];
		foreach ( [ 'includes/*/*/*.php', 'includes/*/*/*/*.php', 'blocks/*/*.php', 'templates/*.php' ] as $pattern ) {
			foreach ( array_merge( ...array_map( self::hooks_in( ... ), glob( DIR . "/$pattern" ) ) ) as $hook ) {
				if ( in_array( $hook[1], self::INTERNAL_HOOKS, true ) ) {
					$internal[] = $hook[1];
				} else {
					$in_code[] = vsprintf( '%s %s, with %d', $hook );
				}
			}
		}
		$this->assert_same_names( $in_code, $in_manual, 'extending.md' );
		$this->assert_same_names( $internal, self::INTERNAL_HOOKS, 'INTERNAL_HOOKS' );
	}

	/** The kind, name and number of arguments of each `vitrin_` hook that a file fires by a string or a constant. */
	private static function hooks_in( $file ) {
		$code = implode( '', file( $file ) );
		$call = "/\b(apply_filters|do_action)\(\s*(?:\/\/.*\s*)*(?:'(vitrin_\w+)'|(\w+)::([A-Z_]+))/";
		preg_match_all( $call, $code, $calls, PREG_SET_ORDER | PREG_OFFSET_CAPTURE );

		$hooks = [];
		foreach ( $calls as $found ) {
			$name = isset( $found[3] ) ? self::constant_in( $file, $code, $found[3][0], $found[4][0] ) : $found[2][0];
			if ( str_starts_with( $name, 'vitrin_' ) ) {
				$kind    = 'do_action' === $found[1][0] ? 'Action' : 'Filter';
				$hooks[] = [ $kind, $name, self::count_arguments( substr( $code, $found[0][1] ) ) - 1 ];
			}
		}
		return $hooks;
	}

	private static function constant_in( $file, $code, $class, $constant ) {
		$class = 'self' === $class ? basename( $file, '.php' ) : $class;
		$class = preg_match( "/^use (\S+\\\\$class);/m", $code, $import )
			? $import[1]
			: 'Vitrin\\' . basename( dirname( $file ) ) . "\\$class";

		return ( new \ReflectionClassConstant( $class, $constant ) )->getValue();
	}

	/** Of the call that the code starts with. */
	private static function count_arguments( $code ) {
		[ $depth, $count, $is_new ] = [ 0, 0, true ];
		foreach ( PhpToken::tokenize( "<?php $code" ) as $token ) {
			if ( $token->is( [ ')', ']' ] ) && 0 === --$depth ) {
				break;
			}
			if ( 1 === $depth && ! $token->isIgnorable() ) {
				$count += (int) $is_new;
				$is_new = $token->is( ',' );
			}
			$depth += (int) $token->is( [ '(', '[' ] );
		}
		return $count;
	}
}
