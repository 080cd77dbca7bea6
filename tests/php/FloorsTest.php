<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use PHPUnit\Framework\TestCase;
use PhpToken;
use const Vitrin\DIR;

/** Holds `includes/` to the map in docs/architecture.md. It reads the source, and runs none of it. */
final class FloorsTest extends TestCase {
	/** From the bottom. */
	private const FLOORS = [ 'platform', 'shop', 'storefront', 'site' ];

	public function test_the_plugin_keeps_to_its_floors() {
		$files = [];
		foreach ( [ 'includes/*/*/*.php', 'includes/*/*/*/*.php', 'blocks/*/*.php', 'templates/*.php' ] as $pattern ) {
			foreach ( glob( DIR . "/$pattern" ) as $file ) {
				$files[ substr( $file, strlen( DIR ) + 1 ) ] = implode( '', file( $file ) );
			}
		}

		$this->assertGreaterThan( 200, count( $files ) );
		$this->assertEqualsCanonicalizing(
			[ ...self::FLOORS, 'Plugin.php' ],
			array_map( 'basename', glob( DIR . '/includes/*' ) )
		);
		$this->assertSame( [], self::faults( $files ) );
	}

	public function test_sees_an_upward_import_however_it_is_written() {
		$spellings = [
			'use Vitrin\Cart\MiniCart;',
			'use Vitrin\Cart\MiniCart as Panel;',
			'use Vitrin\{Cart\MiniCart, Time\Clock};',
			'use Vitrin\Cart; new Cart\MiniCart();',
			'use Vitrin; new Vitrin\Cart\MiniCart();',
			'use Vitrin as Root; new Root\Cart\MiniCart();',
			'new \Vitrin\Cart\MiniCart();',
			'/** @var \Vitrin\Cart\MiniCart */',
			'$name = \'Vitrin\\\\Cart\\\\MiniCart\';',
		];
		foreach ( $spellings as $code ) {
			$this->assertSame(
				[ 'includes/shop/Pricing/A.php uses Cart, which is on a higher floor.' ],
				self::faults_in(
					[
						'shop/Pricing'    => $code,
						'storefront/Cart' => '',
					]
				),
				$code
			);
		}
	}

	public function test_sees_a_cycle_through_a_third_folder() {
		$this->assertSame(
			[ 'A cycle: One → Two → Three → One.' ],
			self::faults_in(
				[
					'shop/One'   => 'use Vitrin\Two\A;',
					'shop/Two'   => 'use Vitrin\Three\A;',
					'shop/Three' => 'use Vitrin\One\A;',
				]
			)
		);
	}

	public function test_sees_a_split_subject_markup_in_the_shop_and_reaching_into_the_plugin() {
		$this->assertSame(
			[
				'includes/shop/One/A.php prints, and the shop floor only gives facts.',
				'One is on two floors.',
				'includes/site/One/A.php uses Plugin, instead of being handed what it needs.',
			],
			self::faults_in(
				[
					'shop/One' => 'echo "<p>";',
					'site/One' => '\Vitrin\Plugin::register();',
				]
			)
		);
	}

	private static function faults_in( $code_by_folder ) {
		$files = [];
		foreach ( $code_by_folder as $folder => $code ) {
			$files[ "includes/$folder/A.php" ] = '<?php namespace Vitrin\\' . basename( $folder ) . "; $code";
		}
		return self::faults( $files );
	}

	private static function faults( $files ) {
		$floors = [];
		foreach ( preg_grep( '#^includes/#', array_keys( $files ) ) as $path ) {
			[ , $floor, $subject ] = explode( '/', $path );
			$floors[ $subject ]  ??= array_search( $floor, self::FLOORS, true );
		}

		$faults  = [];
		$imports = [];
		foreach ( $files as $path => $code ) {
			$tokens = PhpToken::tokenize( $code );
			$used   = self::subjects_named( $tokens );
			if ( str_starts_with( $path, 'includes/' ) ) {
				[ , $floor, $subject ] = explode( '/', $path );
				if ( self::FLOORS[ $floors[ $subject ] ] !== $floor ) {
					$faults[] = "$subject is on two floors.";
				}
				if ( 'shop' === $floor && self::prints( $tokens ) ) {
					$faults[] = "$path prints, and the shop floor only gives facts.";
				}
				foreach ( array_diff( array_intersect( $used, array_keys( $floors ) ), [ $subject ] ) as $other ) {
					$imports[ $subject ][ $other ] = $other;
					if ( $floors[ $other ] > $floors[ $subject ] ) {
						$faults[] = "$path uses $other, which is on a higher floor.";
					}
				}
			}
			if ( in_array( 'Plugin', $used, true ) ) {
				$faults[] = "$path uses Plugin, instead of being handed what it needs.";
			}
		}
		return array_values( array_unique( [ ...$faults, ...self::cycles( $imports ) ] ) );
	}

	/** The part after `Vitrin\` of every name in the code, its strings and its docblocks. */
	private static function subjects_named( $tokens ) {
		$code = implode( '', array_filter( $tokens, fn( $token ) => ! $token->is( [ T_COMMENT, T_INLINE_HTML ] ) ) );

		// A group, and an alias of the root namespace, are the two ways to leave `Vitrin\` out.
		$code = preg_replace_callback(
			'/\buse Vitrin\\\\\{(.*?)\}/s',
			fn( $group ) => preg_replace( '/(^|,)\s*/', ' Vitrin\\\\', $group[1] ),
			$code
		);
		$root = preg_match( '/\buse \\\\?Vitrin as (\w+);/', $code, $alias ) ? "(?:Vitrin|$alias[1])" : 'Vitrin';

		preg_match_all( "/\\b$root\\\\+(\\w+)/", $code, $names );
		return array_unique( $names[1] );
	}

	private static function prints( $tokens ) {
		$ways = [
			T_INLINE_HTML,
			T_ECHO,
			T_OPEN_TAG_WITH_ECHO,
			T_PRINT,
			'printf',
			'vprintf',
			'esc_html_e',
			'esc_attr_e',
			'_e',
		];

		return (bool) array_filter( $tokens, fn( $token ) => $token->is( $ways ) );
	}

	private static function cycles( $imports ) {
		$cycles = [];
		$done   = [];
		$visit  = function ( $subject, $path ) use ( &$visit, &$cycles, &$done, $imports ) {
			$start = array_search( $subject, $path, true );
			if ( false !== $start ) {
				$cycles[] = 'A cycle: ' . implode( ' → ', [ ...array_slice( $path, $start ), $subject ] ) . '.';
			} elseif ( ! isset( $done[ $subject ] ) ) {
				array_map( fn( $other ) => $visit( $other, [ ...$path, $subject ] ), $imports[ $subject ] ?? [] );
				$done[ $subject ] = true;
			}
		};
		array_map( fn( $subject ) => $visit( $subject, [] ), array_keys( $imports ) );
		return $cycles;
	}
}
