<?php
declare(strict_types=1);

namespace Vitrin\EarlySearch;

use Vitrin\Settings\Settings;
use Vitrin\Storage\StoredValue;

/**
 * What the ordinary route has last found out about this site: whether the early answer may be given, and the little
 * that it needs of WooCommerce. It holds only while the site is as it was then.
 *
 * @phpstan-type Profile array{
 *     plugin: string,
 *     site: string,
 *     prices: string,
 *     until: int,
 *     obstacle: string,
 *     placeholder: string,
 *     links_by_category: bool,
 * }
 *
 * @internal
 */
final class EarlyProfile {
	public const OPTION = 'vitrin_search_early';

	/** Seconds until the ordinary route checks again, for what no fingerprint shows, such as an edited plugin. */
	public const LIFE = 300;

	/** Options that change all the time, and say nothing of what a guest sees. */
	private const RESTLESS = '/^(_transient_|_site_transient_|cron$|vitrin_(search_early|opensearch_|catalog|price_history|faults|pictures)|action_scheduler_|schema-)/';

	/** The options that a price's wording and a product's address depend on. */
	private const WORDING = '/^(woocommerce_(currency|price_|prices_|calc_taxes|tax_|default_c|hide_out|permalinks|version)|vitrin_settings$|home$|permalink_structure|WPLANG)/';

	/** @return Profile|null */
	public static function stored(): ?array {
		$stored = get_option( self::OPTION );
		$shape  = array_fill_keys( [ 'plugin', 'site', 'prices', 'obstacle', 'placeholder' ], 'is_string' ) + [
			'until'             => 'is_int',
			'links_by_category' => 'is_bool',
		];
		/** @var Profile|null */
		return StoredValue::has_shape( $stored, $shape ) ? $stored : null;
	}

	/** @return Profile|null Null if it is too old, or the site has changed. */
	public static function current(): ?array {
		$stored = self::stored();
		return $stored
			&& $stored['until'] > time()
			&& self::site() === $stored['site']
			&& self::prices() === $stored['prices']
			? $stored
			: null;
	}

	/** @return Profile|null Null unless the early answer may be given. */
	public static function trusted(): ?array {
		$is_on = true === ( ( (array) get_option( Settings::OPTION ) )[ EarlySearchSubject::SETTING ] ?? false );
		return $is_on && '' === ( self::stored()['obstacle'] ?? null ) ? self::current() : null;
	}

	/** Has the next suggestion go the ordinary way, and check again. */
	public static function expire(): void {
		$stored = self::stored();
		if ( $stored && $stored['until'] ) {
			update_option( self::OPTION, [ 'until' => 0 ] + $stored, true );
		}
	}

	/**
	 * A fingerprint of the site's settings, which name its plugins and theme too, and of the code that has no switch.
	 */
	public static function site(): string {
		$options = wp_load_alloptions();
		$options = array_diff_key(
			$options,
			array_flip( (array) preg_grep( self::RESTLESS, array_keys( $options ) ) )
		);
		ksort( $options );

		$themes = WP_CONTENT_DIR . '/themes/';
		$files  = [
			...wp_get_mu_plugins(),
			...array_map(
				static fn( string $name ): string => $themes . get_option( $name ) . '/functions.php',
				[ 'template', 'stylesheet' ]
			),
		];
		$more   = [
			array_map( 'filemtime', array_filter( array_combine( $files, $files ), 'is_file' ) ),
			is_multisite() ? get_site_option( 'active_sitewide_plugins' ) : null,
			// It is not among those that WordPress loads at the start.
			get_option( 'woocommerce_coming_soon' ),
		];
		return hash(
			'xxh3',
			implode( "\0", [ ...array_keys( $options ), ...array_values( $options ), wp_json_encode( $more ) ] )
		);
	}

	/** A fingerprint of what the wording of a price depends on. */
	public static function prices(): string {
		global $wpdb;

		$options = wp_load_alloptions();
		$options = array_intersect_key(
			$options,
			array_flip( (array) preg_grep( self::WORDING, array_keys( $options ) ) )
		);
		ksort( $options );
		$rates = 'yes' === get_option( 'woocommerce_calc_taxes' )
			? $wpdb->get_row( "SELECT COUNT(*), SUM( tax_rate * tax_rate_id ) FROM {$wpdb->prefix}woocommerce_tax_rates", 'ARRAY_N' )
			: null;

		return hash( 'xxh3', (string) wp_json_encode( [ array_map( 'strval', $options ), $rates ] ) );
	}
}
