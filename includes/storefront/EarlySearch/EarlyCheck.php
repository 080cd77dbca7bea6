<?php
declare(strict_types=1);

namespace Vitrin\EarlySearch;

use Vitrin\Indexing\IndexFailure;
use Vitrin\SearchBox\SuggestionRoute;
use Vitrin\SearchBox\Suggestions;
use Vitrin\Settings\Settings;
use Vitrin\Storage\StoredValue;
use WP_Error;

/**
 * Each time a guest's suggestions have gone the ordinary way, finds out why: it checks the site anew if that is due,
 * learns what the early answer lacked, and makes sure that it would have said the same.
 *
 * @phpstan-import-type Profile from EarlyProfile
 * @phpstan-import-type Reply from Suggestions
 *
 * @internal
 */
final class EarlyCheck {
	public function __construct( private readonly EarlyLessons $lessons, private readonly Settings $settings ) {}

	public function register(): void {
		add_action( SuggestionRoute::ANSWERED, [ $this, 'check' ] );
		add_action( 'shutdown', [ $this, 'notice_edit' ] );
	}

	/** @param Reply|WP_Error $reply */
	public function check( array|WP_Error $reply ): void {
		$query = $this->settings->is_on( EarlySearchSubject::SETTING ) && EarlyFile::is_there()
			? EarlyRequest::query()
			: null;
		if ( ! $query || ! is_array( $reply ) || is_user_logged_in() ) {
			return;
		}
		$current = EarlyProfile::current();
		$profile = $current ?? $this->renewed();
		try {
			if ( '' === $profile['obstacle'] ) {
				if ( ! $current || ! $this->lessons->has_lists() ) {
					$this->lessons->learn_lists();
				}
				$this->lessons->learn( array_column( $reply['suggestions'], 'id' ), $profile );

				$early = $current ? null : ( new EarlyAnswer( $profile ) )->to( $query );
				if ( $early && self::essence( $early ) !== self::essence( $reply ) ) {
					$profile['obstacle'] = __( 'In a trial it differed from the ordinary answer.', 'vitrin' );
				}
			}
		} catch ( IndexFailure ) {
			// The next request tries again.
			return;
		}
		if ( ! $current ) {
			update_option( EarlyProfile::OPTION, [ 'site' => EarlyProfile::site() ] + $profile, true );
		}
	}

	/** A manager's save may have switched on a plugin's rule that is kept where no fingerprint sees it. */
	public function notice_edit(): void {
		// phpcs:ignore WordPress.Security.ValidatedSanitizedInput -- It is only compared.
		$is_write = 'GET' !== ( $_SERVER['REQUEST_METHOD'] ?? 'GET' ) && ! did_action( 'heartbeat_tick' );
		if ( $is_write && StoredValue::is_loaded( EarlyProfile::OPTION ) && current_user_can( 'manage_woocommerce' ) ) {
			EarlyProfile::expire();
		}
	}

	/** @return Profile */
	private function renewed(): array {
		$before  = EarlyProfile::stored();
		$profile = [
			'plugin'            => plugin_basename( \Vitrin\FILE ),
			'site'              => '',
			'prices'            => EarlyProfile::prices(),
			'until'             => time() + EarlyProfile::LIFE,
			'obstacle'          => EarlyObstacles::find(),
			'placeholder'       => wc_placeholder_img_src( Suggestions::IMAGE ),
			'links_by_category' => str_contains(
				(string) $GLOBALS['wp_rewrite']->get_extra_permastruct( 'product' ),
				'%product_cat%'
			),
		];
		if ( ! $before ) {
			( new EarlyMemory() )->table->create();
		}
		if (
			! $before
			|| $before['prices'] !== $profile['prices']
			|| ( '' !== $before['obstacle'] && '' === $profile['obstacle'] )
		) {
			// Stored as expired, so that nothing goes by it before the trial.
			update_option( EarlyProfile::OPTION, [ 'until' => 0 ] + $profile, true );
			$this->lessons->start_over();
		}
		return $profile;
	}

	/**
	 * @param Reply $reply
	 * @return array<mixed> Without the pictures, which WooCommerce may resize on the way, and tracking's data.
	 */
	private static function essence( array $reply ): array {
		$seen = static fn( array $suggestion ): array =>
			array_diff_key( $suggestion, array_flip( [ 'thumbnail', 'item' ] ) );
		return [ 'suggestions' => array_map( $seen, $reply['suggestions'] ) ] + $reply;
	}
}
