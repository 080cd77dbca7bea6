<?php
declare(strict_types=1);

namespace Vitrin\Campaign;

use Vitrin\Assets\FeatureLoader;
use Vitrin\Blocks\BlockAttributes;
use Vitrin\Languages\Languages;
use Vitrin\Markup\DeferredMedia;
use Vitrin\Markup\PlainText;
use Vitrin\Settings\Settings;
use WP_Block;

/**
 * What the `popup` block prints.
 *
 * @internal
 */
final class Popup {
	private const PREVIEW = 'vitrin-preview';

	/** @param array<string, string> $data The attributes that `src/frontend/popup` reads. */
	private function __construct( public readonly array $data, public readonly string $html ) {}

	/** Null when there is nothing to show now. For a popup that has not started, this prints the schedule's marker. */
	public static function from_block( WP_Block $block, Settings $settings, FeatureLoader $loader ): ?self {
		$attributes = new BlockAttributes( $block->attributes );
		$is_preview = self::is_preview();
		$schedule   = $is_preview ? new CampaignSchedule() : CampaignSchedule::admit( $block, $loader );
		$html       = $schedule ? ( new CampaignContent( $block ) )->html() : '';
		if ( ! $schedule || CampaignContent::is_blank( $html ) ) {
			return null;
		}
		$trigger = match ( true ) {
			$is_preview => 'preview',
			function_exists( 'is_checkout' ) && is_checkout() => 'link',
			default => $attributes->choice( 'trigger', [ 'delay', 'scroll', 'exit', 'link' ] ),
		};
		$data = [
			'id'                 => ltrim( $attributes->text( 'anchor' ), '#' ),
			'data-vitrin'        => 'link' === $trigger ? '' : 'popup-trigger',
			'data-vitrin-linked' => 'popup:open',
			'data-key'           => ( new CampaignContent( $block ) )->key(),
			'data-label'         => Languages::text( self::label( $attributes, $html ) ),
			'data-placement'     => $attributes->choice( 'placement', [ 'centre', 'corner', 'bottom' ] ),
			'data-width'         => (string) $attributes->number( 'width', 520, 280, 1200 ),
			'data-trigger'       => $trigger,
			'data-delay'         => (string) $attributes->number( 'delay', 0, 0, 3600000 ),
			'data-depth'         => (string) $attributes->number( 'scrollDepth', 50, 1, 100 ),
			'data-days'          => (string) $settings->number( 'popup_length' ),
		];
		return new self(
			array_filter( $data, static fn( string $value ): bool => '' !== $value ) + $schedule->data(),
			DeferredMedia::in( $html )
		);
	}

	private static function is_preview(): bool {
		// phpcs:ignore WordPress.Security.NonceVerification -- It changes nothing.
		return ( isset( $_GET[ self::PREVIEW ] ) || ( did_action( 'wp' ) && is_preview() ) )
			&& current_user_can( 'edit_posts' );
	}

	/** The dialog's name: the editor's, else its first heading. */
	private static function label( BlockAttributes $attributes, string $html ): string {
		$heading = preg_match( '#<(h[1-6])\b.*?</\1>#s', $html, $found )
			? PlainText::title( wp_strip_all_tags( str_replace( '<br', ' <br', $found[0] ), true ) )
			: '';
		return array_values( array_filter( [ $attributes->text( 'label' ), $heading ] ) )[0]
			?? __( 'Message', 'vitrin' );
	}
}
