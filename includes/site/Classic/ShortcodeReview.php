<?php
declare(strict_types=1);

namespace Vitrin\Classic;

use Vitrin\Blocks\BlockAttributes;
use Vitrin\Blocks\BlockRegistrar;
use Vitrin\Blocks\BlockShortcode;
use Vitrin\Campaign\CampaignSchedule;
use Vitrin\Http\NoCache;

/**
 * Shows a note to users who may edit the page, listing what is wrong in a shortcode and in those inside it.
 *
 * @internal
 */
final class ShortcodeReview {
	private const HOLDERS = [ 'campaign-bar', 'popup', 'countdown', 'header', 'menu', 'mega-panel', 'collapsible' ];

	private const STYLE = 'margin-block:8px;padding:6px 10px;border-inline-start:4px solid #f0b849;background:#fef8ee;color:#1e1e1e;'
		. 'font:13px/1.5 system-ui,sans-serif;letter-spacing:0;text-align:start;text-transform:none;overflow-wrap:anywhere';

	public function __construct( private readonly BlockShortcode $shortcode ) {}

	/** Only on a page: what is rendered for a feed, a route, the admin or a job may be stored, or sent to others. */
	public static function is_wanted(): bool {
		if (
			! is_user_logged_in()
			|| is_admin()
			|| wp_doing_cron()
			|| wp_is_serving_rest_request()
			|| ( did_action( 'wp' ) && is_feed() )
		) {
			return false;
		}
		// Widgets and templates belong to no post.
		return current_user_can( 'edit_theme_options' )
			|| ( get_post() && current_user_can( 'edit_post', get_the_ID() ) );
	}

	/** @param callable(): string $render */
	public function with_note( callable $render ): string {
		// Render for real before the trial renders, since a block may print some things only the first time.
		$html  = $render();
		$lines = self::lines_of( $this->shortcode );
		if ( ! $lines ) {
			return $html;
		}

		NoCache::mark();
		// A bracket in a value must not be taken for a shortcode when the page is filtered again.
		$escape = static fn( string $line ): string => str_replace( '[', '&#91;', esc_html( $line ) );
		return sprintf(
			'<div class="vitrin-shortcode-note" role="note" style="%s"><strong>%s</strong><br>%s</div>%s',
			self::STYLE,
			esc_html__( 'Vitrin did not understand all of this shortcode. Only those who may edit the page see this note.', 'vitrin' ),
			implode( '<br>', array_map( $escape, array_unique( $lines ) ) ),
			$html
		);
	}

	/** @return list<string> */
	private static function lines_of( BlockShortcode $shortcode ): array {
		$faults = [
			...$shortcode->faults,
			...self::unused_values( $shortcode ),
			...self::faults_of_whole( $shortcode ),
		];
		$lines  = array_map(
			static fn( string $fault ): string => BlockShortcode::tag_of( $shortcode->type->name ) . " $fault",
			$faults
		);

		BlockShortcode::replace_in(
			$shortcode->content,
			preg_filter( '/^/', 'vitrin/', BlockRegistrar::names() ),
			static function ( BlockShortcode $inner ) use ( &$lines ): string {
				array_push( $lines, ...self::lines_of( $inner ) );
				return '';
			}
		);
		return $lines;
	}

	/** @return list<string> */
	private static function faults_of_whole( BlockShortcode $shortcode ): array {
		$schedule     = CampaignSchedule::from_attributes( $shortcode->attributes );
		$is_backwards = isset( $schedule->starts, $schedule->ends ) && $schedule->ends <= $schedule->starts;
		$lacks_end    = 'vitrin/countdown' === $shortcode->type->name && ! $shortcode->has_stray_date
			&& ! isset( $schedule->ends ) && 'sale' !== ( $shortcode->attributes['source'] ?? '' );
		$drops_text   = '' !== trim( wp_strip_all_tags( $shortcode->content ) )
			&& ! in_array( basename( $shortcode->type->name ), self::HOLDERS, true );

		$faults = array_filter(
			[
				$shortcode->has_stray_date
					? __( 'Until its dates are understood, shoppers see nothing here.', 'vitrin' )
					: '',
				$is_backwards ? __( 'It ends before it starts, so shoppers never see it.', 'vitrin' ) : '',
				$lacks_end ? __( 'It needs ends_at. Until then, shoppers see nothing here.', 'vitrin' ) : '',
				$drops_text ? __( 'It shows nothing of what is between its tags.', 'vitrin' ) : '',
			]
		);
		return array_values( array_map( static fn( string $fault ): string => "– $fault", $faults ) );
	}

	/**
	 * Renders the block once more without its dates, and discards the HTML, to learn which attribute values it rejects.
	 *
	 * @return list<string>
	 */
	private static function unused_values( BlockShortcode $shortcode ): array {
		if ( ! $shortcode->attributes ) {
			return [];
		}
		$block          = $shortcode->block( parse_blocks( '.' ) );
		$block['attrs'] = array_diff_key( $block['attrs'], array_flip( [ 'startsAt', 'endsAt' ] ) );

		$readings = [];
		BlockAttributes::watching(
			static function ( string $name, mixed $value, ?array $allowed ) use ( $shortcode, &$readings ): void {
				if ( isset( $shortcode->written[ $name ] ) && $value === $shortcode->attributes[ $name ] ) {
					$readings[ $name ][] = $allowed;
				}
			},
			static fn(): string => render_block( $block )
		);

		$faults = [];
		// An attribute may be read in several places. It is at fault only if all of them reject its value.
		foreach ( array_filter(
			$readings,
			static fn( array $each ): bool => ! in_array( null, $each, true )
		) as $name => [ $allowed ] ) {
			$faults[] = "{$shortcode->written[ $name ]}: " . match ( true ) {
				isset( $allowed['min'], $allowed['max'] ) => sprintf(
					/* translators: 1: the lowest number. 2: the highest. */
					__( 'Write a whole number from %1$d to %2$d.', 'vitrin' ),
					$allowed['min'],
					$allowed['max']
				),
				/* translators: %d: a number. */
				isset( $allowed['most'] ) => sprintf( __( 'Only the first %d are used.', 'vitrin' ), $allowed['most'] ),
				default => BlockShortcode::one_of( array_map( 'strval', (array) $allowed ) ),
			};
		}
		return $faults;
	}
}
