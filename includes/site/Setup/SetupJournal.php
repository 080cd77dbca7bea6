<?php
declare(strict_types=1);

namespace Vitrin\Setup;

use RuntimeException;
use Vitrin\Storage\Faults;
use Vitrin\Storage\StoredValue;
use Vitrin\Wishlist\WishlistPlaces;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is text, escaped where it is shown.

/**
 * The record of each applied part and what it replaced. `pending` names a change that has begun and not ended.
 *
 * @phpstan-type Record array{
 *     theme: string,
 *     slots: list<string>,
 *     theirs: array<int, string>,
 *     options: array<string, mixed>,
 *     settings: array<string, mixed>,
 *     page: int,
 *     blog: int,
 *     paused: bool,
 *     pending: string,
 * }
 *
 * @internal
 */
final class SetupJournal {
	public const OPTION = 'vitrin_setup';

	/** What the option held when it was last found damaged. */
	private const DAMAGED = 'vitrin_setup_damaged';

	/** Defaults for the fields that records from the first release lack. */
	private const LATER_FIELDS = [
		'blog'    => 0,
		'pending' => '',
	];

	/** @return array<string, Record> Those that can be read. */
	public function all(): array {
		$records = [];
		foreach ( array_intersect_key( self::stored(), array_flip( OfferedParts::NAMES ) ) as $name => $record ) {
			if ( is_array( $record ) && StoredValue::has_shape( $record + self::LATER_FIELDS, self::fields() ) ) {
				$records[ $name ] = $record + self::LATER_FIELDS;
			}
		}
		/** @var array<string, Record> $records */
		return $records;
	}

	/** @param Record|null $record */
	public function note( string $name, ?array $record ): void {
		$this->write( array_filter( array_replace( $this->all(), [ $name => $record ] ) ) );
	}

	/** Pieces together the records that are damaged or gone, from the templates and pages themselves. */
	public function recover(): void {
		$stored     = get_option( self::OPTION, null );
		$whole      = $this->all();
		$is_damaged = null !== $stored && ( ! is_array( $stored ) || count( $stored ) !== count( $whole ) );

		$found = [];
		foreach ( array_diff_key( OfferedParts::all(), $whole ) as $name => $part ) {
			$traced = self::trace( $part, $is_damaged || null === $stored );
			$left   = self::stored()[ $name ] ?? null;
			if ( $traced ) {
				$is_sound       = static fn( mixed $value, int|string $field ): bool =>
					isset( self::fields()[ $field ] ) && self::fields()[ $field ]( $value );
				$found[ $name ] = array_filter( is_array( $left ) ? $left : [], $is_sound, ARRAY_FILTER_USE_BOTH )
					+ $traced;
			}
		}
		if ( $is_damaged ) {
			update_option( self::DAMAGED, $stored, false );
		}
		if ( $is_damaged || $found ) {
			Faults::report( 'setup_record', self::OPTION );
			$this->write( $whole + $found );
		}
	}

	/**
	 * @param bool $trusts_pages The owner may have published a page of ours that was withdrawn, so a page alone proves
	 *         little.
	 * @return Record|null Null if nothing shows that the part is applied.
	 */
	private static function trace( StorefrontPart $part, bool $trusts_pages ): ?array {
		$templates = new TemplateSwap( ClassicTemplates::theme() );
		$slots     = array_keys( $part->templates );
		$theirs    = $templates->aside( $slots );
		$page      = $part->page ? SetupPages::find( $part->page['slug'], 'publish' ) : 0;
		$replaced  = get_post_meta( $page, FrontPage::REPLACED, true );
		$is_filled = $theirs || $templates->filled( $slots );
		if ( ! $is_filled && ! is_array( $replaced ) && ! ( $page && $trusts_pages ) ) {
			return null;
		}

		return [
			'theme'    => ClassicTemplates::theme(),
			'slots'    => $slots,
			'theirs'   => $theirs,
			'options'  => 'wishlist' === $part->name
				? [ WishlistPlaces::PAGE => 0 ]
				: ( self::fields()['options']( $replaced ) ? $replaced : [] ),
			'settings' => [],
			'page'     => $page,
			'blog'     => 'home' === $part->name ? SetupPages::find( 'blog', 'publish' ) : 0,
			'paused'   => ! $is_filled && $templates->kept( $slots ),
			'pending'  => '',
		];
	}

	/** @return array<string, callable(mixed): bool> */
	private static function fields(): array {
		$each = static fn( callable $is_key, callable $fits ): callable => static fn( mixed $list ): bool =>
			is_array( $list )
			&& count( array_filter( $list, $fits ) ) === count( $list )
			&& count( array_filter( array_keys( $list ), $is_key ) ) === count( $list );
		$flat = $each( 'is_string', static fn( mixed $value ): bool => is_scalar( $value ?? 0 ) );

		return [
			'theme'    => static fn( mixed $theme ): bool => is_string( $theme ) && '' !== $theme,
			'slots'    => $each( 'is_int', 'is_string' ),
			'theirs'   => $each( 'is_int', 'is_string' ),
			'options'  => $flat,
			'settings' => $flat,
			'page'     => 'is_int',
			'blog'     => 'is_int',
			'paused'   => 'is_bool',
			'pending'  => 'is_string',
		];
	}

	/** @return array<mixed> */
	private static function stored(): array {
		$stored = get_option( self::OPTION );
		return is_array( $stored ) ? $stored : [];
	}

	/** @param array<mixed> $records */
	private function write( array $records ): void {
		if ( get_option( self::OPTION ) !== $records && ! update_option( self::OPTION, $records, false ) ) {
			throw new RuntimeException( __( 'The database could not be written to.', 'vitrin' ) );
		}
	}
}
