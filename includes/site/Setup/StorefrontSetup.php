<?php
declare(strict_types=1);

namespace Vitrin\Setup;

use RuntimeException;
use Vitrin\Settings\Settings;
use Vitrin\Storage\Faults;
use Vitrin\Storage\Lock;
use Vitrin\Storage\StoredValue;
use Vitrin\Wishlist\WishlistPlaces;

use const Vitrin\FILE;

/**
 * Applies and restores parts of the storefront. A change is recorded before it begins, and every step can be
 * done twice, so the next request can clear up after one that died halfway.
 *
 * @phpstan-import-type Record from SetupJournal
 *
 * @internal
 */
final class StorefrontSetup {
	public const LOCK = 'vitrin_setup';

	/**
	 * An option that exists while a change may be half done. It holds the time from which any request should call
	 * `settle()`.
	 */
	private const UNSETTLED = 'vitrin_setup_unsettled';

	/** The options that a part's page changes. */
	private const OPTIONS = [
		'home'     => FrontPage::OPTIONS,
		'wishlist' => [ WishlistPlaces::PAGE ],
	];

	private readonly SetupJournal $records;

	public function __construct() {
		$this->records = new SetupJournal();
	}

	public function register(): void {
		register_deactivation_hook( FILE, [ $this, 'pause' ] );
		add_action( 'wp_loaded', [ $this, 'settle_if_due' ] );
		foreach ( [ 'show_on_front', 'page_on_front', 'woocommerce_shop_page_id' ] as $option ) {
			add_action( "update_option_$option", [ $this, 'notice_front_page' ] );
		}
	}

	/** Asks for `settle()` to be run by the first request after this many seconds. */
	public static function unsettle( int $delay = 0 ): void {
		update_option( self::UNSETTLED, time() + $delay, true );
	}

	/** Whether the part was applied to the current theme, even if the owner has changed it since. */
	public function was_applied( string $name ): bool {
		$record = $this->records->all()[ $name ] ?? null;
		$themes = [ get_stylesheet(), ClassicTemplates::theme() ];

		return $record
			&& '' === $record['pending']
			&& ( 'wishlist' === $name || in_array( $record['theme'], $themes, true ) );
	}

	/** @return list<bool> For each of the part's templates, settings and pages, whether the site has it now. */
	public function in_use( string $name ): array {
		if ( ! $this->was_applied( $name ) ) {
			return [ false ];
		}

		$record   = $this->records->all()[ $name ];
		$filled   = ( new TemplateSwap( $record['theme'] ) )->filled( $record['slots'] );
		$settings = self::settings();
		// Under a classic theme, the first release applied these parts without a template.
		$slots = $record['slots'] || wp_is_block_theme()
			? $record['slots']
			: array_keys( OfferedParts::all()[ $name ]->templates );
		return [
			...array_map( static fn( string $slot ): bool => in_array( $slot, $filled, true ), $slots ),
			...array_map(
				static fn( string $setting ): bool => ! empty( $settings[ $setting ] ),
				array_keys( $record['settings'] )
			),
			...match ( $name ) {
				'home' => [ FrontPage::is( $record['page'] ) && 'publish' === get_post_status( $record['page'] ) ],
			'wishlist' => [ '' !== WishlistPlaces::page_url() ],
			default => [],
			},
		];
	}

	public function can_restore( string $name ): bool {
		return isset( $this->records->all()[ $name ] );
	}

	/** Applies the whole part. If any step fails, the rest is undone. */
	public function apply( StorefrontPart $part ): void {
		if ( ! in_array( false, $this->in_use( $part->name ), true ) ) {
			return;
		}
		$this->restore( $part->name );
		self::unsettle();
		try {
			$this->put_in( $part );
		} catch ( RuntimeException $error ) {
			$this->restore( $part->name );
			throw $error;
		}
		delete_option( self::UNSETTLED );
	}

	public function restore( string $name ): void {
		if ( ! $this->can_restore( $name ) ) {
			$this->records->recover();
		}
		$record = $this->records->all()[ $name ] ?? null;
		if ( $record ) {
			self::unsettle();
			$this->take_out( $name, [ 'pending' => 'restore' ] + $record );
			delete_option( self::UNSETTLED );
		}
	}

	/** On deactivation, brings the owner's templates back. Ours would have no products and no menu without Vitrin. */
	public function pause(): void {
		// If the deactivation fails halfway, Vitrin is still active, and puts its templates back after a minute.
		self::unsettle( MINUTE_IN_SECONDS );
		$this->clear_up();
		foreach ( $this->records->all() as $name => $record ) {
			$this->swap( $name, $record, false );
		}
	}

	public function resume(): void {
		self::unsettle();
		$this->settle_if_due();
	}

	/**
	 * Switches our front page template off or on when the owner changes the front page. It shows a page's content, and
	 * would leave the shop or the blog blank.
	 */
	public function notice_front_page(): void {
		if ( '' === ( $this->records->all()['home']['pending'] ?? null ) ) {
			$this->resume();
		}
	}

	public function settle_if_due(): void {
		$from = StoredValue::is_loaded( self::UNSETTLED ) ? StoredValue::number( get_option( self::UNSETTLED ) ) : null;
		if ( null !== $from && ( $from <= time() || $from > time() + 10 * MINUTE_IN_SECONDS ) ) {
			$this->settle_if_free();
		}
	}

	/** Runs `settle()`, unless another request holds the lock. */
	public function settle_if_free(): void {
		try {
			Lock::run( self::LOCK, $this->settle( ... ) );
		} catch ( RuntimeException ) {
			// An error must not break a visitor's page, so try again later. The owner sees it when next changing a
			// part.
			self::unsettle( 5 * MINUTE_IN_SECONDS );
		}
	}

	/**
	 * Finishes or undoes any interrupted change, and puts each part's templates in use if they should be. The caller
	 * holds the lock.
	 */
	public function settle(): void {
		$this->clear_up();
		foreach ( $this->records->all() as $name => $record ) {
			$this->swap( $name, $record, 'home' !== $name || FrontPage::is( $record['page'] ) );
		}
		delete_option( self::UNSETTLED );
	}

	private function clear_up(): void {
		$this->records->recover();
		foreach ( $this->records->all() as $name => $record ) {
			if ( 'swap' === $record['pending'] ) {
				( new TemplateSwap( $record['theme'] ) )->swap_in( $record['slots'], $record['theirs'] );
				$this->records->note( $name, [ 'pending' => '' ] + $record );
			} elseif ( '' !== $record['pending'] ) {
				Faults::report(
					'apply' === $record['pending'] ? 'apply_undone' : 'restore_finished',
					OfferedParts::all()[ $name ]->title
				);
				$this->take_out( $name, $record );
			}
		}
	}

	private function put_in( StorefrontPart $part ): void {
		$templates = new TemplateSwap( ClassicTemplates::theme() );
		$slots     = array_keys( $part->templates );
		$options   = self::OPTIONS[ $part->name ] ?? [];
		$flat      = static fn( mixed $value ): mixed => is_scalar( $value ) ? $value : null;
		$record    = [
			'theme'    => ClassicTemplates::theme(),
			'slots'    => $slots,
			'theirs'   => $templates->in_use( $slots ),
			'options'  => array_combine(
				$options,
				array_map( static fn( string $name ): mixed => $flat( get_option( $name, null ) ), $options )
			),
			'settings' => array_map( $flat, array_intersect_key( self::settings(), $part->settings ) )
				+ array_fill_keys( array_keys( $part->settings ), null ),
			'page'     => 0,
			'blog'     => 0,
			'paused'   => false,
			'pending'  => 'apply',
		];
		$this->records->note( $part->name, $record );

		// A shop that has a wishlist page needs no second one.
		if ( $part->page && ( 'wishlist' !== $part->name || '' === WishlistPlaces::page_url() ) ) {
			$record['page'] = SetupPages::prepare( $part->page );
			$record['blog'] = 'home' === $part->name && FrontPage::holds_the_blog()
				? SetupPages::prepare( OfferedParts::blog() )
				: 0;
			$this->records->note( $part->name, $record );
			array_map( 'wp_publish_post', array_filter( [ $record['page'], $record['blog'] ] ) );
		}
		if ( 'home' === $part->name ) {
			FrontPage::take( $record['page'], $record['blog'], $record['options'] );
		}
		$templates->swap_in( $slots, $record['theirs'] );
		$templates->fill( $part->templates );
		if ( $part->settings ) {
			update_option( Settings::OPTION, array_replace( self::settings(), $part->settings ), true );
		}
		$this->records->note( $part->name, [ 'pending' => '' ] + $record );
	}

	/**
	 * Undoes a part, except for what the owner has changed since it was applied.
	 *
	 * @param Record $record
	 */
	private function take_out( string $name, array $record ): void {
		$this->records->note( $name, $record );
		( new TemplateSwap( $record['theme'] ) )->swap_out( $record['slots'], $record['theirs'] );

		if ( 'home' === $name ) {
			FrontPage::give_back( $record['page'], $record['blog'], $record['options'] );
		} elseif ( $record['page'] && StoredValue::number( get_option( WishlistPlaces::PAGE ) ) === $record['page'] ) {
			$before = $record['options'][ WishlistPlaces::PAGE ] ?? null;
			null === $before ? delete_option( WishlistPlaces::PAGE ) : update_option( WishlistPlaces::PAGE, $before );
		}
		// The pages go after the options that point to them, so that visitors are never sent to a missing page.
		array_map( SetupPages::withdraw( ... ), [ $record['page'], $record['blog'] ] );
		SetupPosts::discard_unfinished();

		// A part only switches settings on, so one that is off now was changed by the owner, and stays.
		$reverted = array_intersect_key( $record['settings'], array_filter( self::settings() ) );
		if ( $reverted ) {
			update_option(
				Settings::OPTION,
				array_filter(
					array_replace( self::settings(), $reverted ),
					static fn( mixed $value ): bool => null !== $value
				),
				true
			);
		}
		$this->records->note( $name, null );
	}

	/**
	 * Puts a part's templates in or out of use, and keeps it applied.
	 *
	 * @param Record $record
	 */
	private function swap( string $name, array $record, bool $is_wanted ): void {
		if ( $record['paused'] !== $is_wanted ) {
			return;
		}
		$templates = new TemplateSwap( $record['theme'] );
		if ( $is_wanted ) {
			// The owner may have edited their own templates meanwhile, so look those up again.
			$record['theirs'] = $templates->in_use( $templates->kept( $record['slots'] ) );
			$record['paused'] = false;
		}
		$this->records->note( $name, [ 'pending' => 'swap' ] + $record );
		$is_wanted
			? $templates->swap_in( $record['slots'], $record['theirs'] )
			: $templates->swap_out( $record['slots'], $record['theirs'], true );
		$this->records->note( $name, [ 'paused' => ! $is_wanted ] + $record );
	}

	/** @return array<mixed> */
	private static function settings(): array {
		$stored = get_option( Settings::OPTION );
		return is_array( $stored ) ? $stored : [];
	}
}
