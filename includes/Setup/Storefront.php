<?php
declare(strict_types=1);

namespace Vitrin\Setup;

use RuntimeException;
use Vitrin\Settings\Settings;
use Vitrin\Wishlist\Places;

use const Vitrin\FILE;

/**
 * Applies parts of the storefront, with a record of what each replaced. The record is written before anything
 * is changed, so that a request that dies halfway can still be undone.
 *
 * @phpstan-type Record array{theme: string, slots: list<string>, theirs: array<int, string>, options: array<string, mixed>, settings: array<string, mixed>, page: int, paused: bool}
 */
final class Storefront {
	public const OPTION = 'vitrin_setup';

	/** The options that a part's page changes. */
	private const OPTIONS = [
		'home'     => [ 'show_on_front', 'page_on_front' ],
		'wishlist' => [ Places::PAGE ],
	];

	public function register(): void {
		register_deactivation_hook( FILE, [ $this, 'pause' ] );
	}

	/** Templates that were applied to another theme do not count. */
	public function is_applied( string $name ): bool {
		$record = $this->records()[ $name ] ?? null;
		return $record && ! $record['paused'] && ( 'wishlist' === $name || get_stylesheet() === $record['theme'] );
	}

	public function can_restore( string $name ): bool {
		return isset( $this->records()[ $name ] );
	}

	/** All of the part, or none of it. */
	public function apply( Part $part ): void {
		if ( $this->is_applied( $part->name ) ) {
			return;
		}
		$this->restore( $part->name );

		$templates = new Templates( get_stylesheet() );
		$slots     = array_keys( $part->templates );
		$options   = self::OPTIONS[ $part->name ] ?? [];
		$settings  = (array) get_option( Settings::OPTION, [] );
		$record    = [
			'theme'    => get_stylesheet(),
			'slots'    => $slots,
			'theirs'   => $templates->in_use( $slots ),
			'options'  => array_combine( $options, array_map( static fn( string $name ): mixed => get_option( $name, null ), $options ) ),
			'settings' => array_intersect_key( $settings, $part->settings ) + array_fill_keys( array_keys( $part->settings ), null ),
			'page'     => 0,
			'paused'   => false,
		];
		$this->note( $part->name, $record );

		try {
			$templates->swap_in( $slots, $record['theirs'] );
			$templates->fill( $part->templates );
			// A shop that has a wishlist page needs no second one.
			if ( $part->page && ( 'wishlist' !== $part->name || '' === Places::page_url() ) ) {
				$record['page'] = Pages::publish( $part->page );
				$this->note( $part->name, $record );
			}
		} catch ( RuntimeException $error ) {
			$this->restore( $part->name );
			throw $error;
		}
		if ( 'home' === $part->name ) {
			update_option( 'page_on_front', $record['page'] );
			update_option( 'show_on_front', 'page' );
		}
		update_option( Settings::OPTION, array_replace( $settings, $part->settings ), true );
	}

	public function restore( string $name ): void {
		$record = $this->records()[ $name ] ?? null;
		if ( ! $record ) {
			return;
		}
		if ( ! $record['paused'] ) {
			( new Templates( $record['theme'] ) )->swap_out( $record['slots'], $record['theirs'] );
		}
		foreach ( $record['options'] as $option => $value ) {
			null === $value ? delete_option( $option ) : update_option( $option, $value );
		}
		// Only now, so that visitors are never sent to a front page that is gone.
		Pages::withdraw( $record['page'] );
		$settings = array_replace( (array) get_option( Settings::OPTION, [] ), $record['settings'] );
		update_option( Settings::OPTION, array_filter( $settings, static fn( mixed $value ): bool => null !== $value ), true );
		$this->note( $name, null );
	}

	/** Without Vitrin its templates would have no products and no menu, so the owner's stand in. */
	public function pause(): void {
		foreach ( $this->records() as $name => $record ) {
			if ( ! $record['paused'] ) {
				( new Templates( $record['theme'] ) )->swap_out( $record['slots'], $record['theirs'], true );
				$this->note( $name, [ 'paused' => true ] + $record );
			}
		}
	}

	/** The owner may have edited their own meanwhile, so those are looked up anew. */
	public function resume(): void {
		foreach ( $this->records() as $name => $record ) {
			if ( $record['paused'] ) {
				$templates        = new Templates( $record['theme'] );
				$record['theirs'] = $templates->in_use( $record['slots'] );
				$this->note( $name, [ 'paused' => false ] + $record );
				$templates->swap_in( $record['slots'], $record['theirs'] );
			}
		}
	}

	/** @return array<string, Record> */
	private function records(): array {
		/** @var array<string, Record> $records */
		$records = (array) get_option( self::OPTION, [] );
		return $records;
	}

	/** @param Record|null $record */
	private function note( string $name, ?array $record ): void {
		$records = array_filter( array_replace( $this->records(), [ $name => $record ] ) );
		if ( $records !== $this->records() && ! update_option( self::OPTION, $records, false ) ) {
			throw new RuntimeException( __( 'The database could not be written to.', 'vitrin' ) );
		}
	}
}
