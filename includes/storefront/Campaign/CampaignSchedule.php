<?php
declare(strict_types=1);

namespace Vitrin\Campaign;

use Vitrin\Assets\FeatureLoader;
use Vitrin\Http\Address;
use Vitrin\Markup\Html;
use Vitrin\Time\Clock;
use Vitrin\Time\TypedDate;
use WP_Block;

/**
 * When a block is shown. Before its start a page has only a marker, which `src/frontend/schedule` exchanges for the
 * block when the time has come. The page carries the end too, since a cache may keep it past that.
 *
 * @internal
 */
final class CampaignSchedule {
	public const BLOCKS = [
		'vitrin/campaign-bar',
		'vitrin/popup',
		'vitrin/countdown',
		'vitrin/counter',
		'vitrin/typing-text',
	];

	/**
	 * An inline script that hides its parent if that has ended or been dismissed. It uses the device's clock, which
	 * `src/frontend/schedule` corrects after load. It has no `<` or `&`, which WordPress's text filters would mangle.
	 */
	private const BEFORE_PAINT = '(e=>{let d=e.dataset,c;try{c=document.cookie.includes(d.cookie+"=")}catch{}e.hidden=!!(c||Date.now()>=d.ends)})(document.currentScript.parentElement)';

	/**
	 * @param int|null $starts A Unix time, as is the end. Null is no limit.
	 * @param string   $key    The kind of content, a space, and what tells it from others of that kind on the page.
	 */
	public function __construct(
		public readonly ?int $starts = null,
		public readonly ?int $ends = null,
		private readonly string $key = '',
	) {}

	/**
	 * @param array<string, mixed> $stored The saved attributes. In `$block->attributes` a date of the wrong type is
	 *         gone.
	 * @return self|null Null for a date that cannot be read. A campaign that would start early or never end is better
	 *         not shown.
	 */
	public static function from_attributes( array $stored, string $key = '' ): ?self {
		$times = [];
		foreach ( [ $stored['startsAt'] ?? '', $stored['endsAt'] ?? '' ] as $typed ) {
			$time = is_string( $typed ) ? TypedDate::parse( $typed ) : null;
			if ( null === $time && ( ! is_string( $typed ) || '' !== trim( $typed ) ) ) {
				return null;
			}
			$times[] = $time;
		}
		return new self( $times[0], $times[1], $key );
	}

	/** The schedule of a block that is to be printed now. For one that has not started, it prints the marker. */
	public static function admit( WP_Block $block, FeatureLoader $loader ): ?self {
		$schedule = self::from_attributes(
			$block->parsed_block['attrs'] ?? [],
			( new CampaignContent( $block ) )->identity()
		);
		return $schedule?->admits( $loader ) ? $schedule : null;
	}

	/** Whether the content is to be printed now. If it has not started, this prints the marker. */
	public function admits( FeatureLoader $loader ): bool {
		if ( $this->is_running() || $this->is_over() ) {
			return $this->is_running();
		}

		$loader->need( 'schedule' );
		echo '<span hidden data-vitrin="schedule"';
		Html::attributes(
			[
				'data-starts'  => (int) $this->starts * 1000,
				'data-clock'   => CampaignDelivery::clock_url(),
				'data-address' => Address::current()->with( [ CampaignDelivery::PARAM => (int) $this->starts ] )->url(),
			] + $this->data()
		);
		echo '></span>';
		return false;
	}

	public function is_running(): bool {
		return ( $this->starts ?? PHP_INT_MIN ) <= Clock::now() && ! $this->is_over();
	}

	public function is_over(): bool {
		return null !== $this->ends && max( Clock::now(), $this->starts ?? PHP_INT_MIN ) >= $this->ends;
	}

	/** @return array<string, string> For the content's outermost element. The end is in the browser's milliseconds. */
	public function data(): array {
		return (
			null === $this->starts ? [] : [ 'data-campaign' => "$this->key $this->starts" ]
		) + ( null === $this->ends ? [] : [
			'data-ends'  => (string) ( $this->ends * 1000 ),
			'data-clock' => CampaignDelivery::clock_url(),
		] );
	}

	/** Opens the wrapper of a block whose own script does not handle the end, so that the `schedule` feature does. */
	public function open_wrapper( FeatureLoader $loader ): void {
		echo '<div ' . wp_kses_data( get_block_wrapper_attributes() );
		Html::attributes( $this->data() + [ 'data-vitrin' => null === $this->ends ? false : 'schedule' ] );
		echo '>';
		if ( null !== $this->ends ) {
			$loader->need( 'schedule' );
			self::print_script();
		}
	}

	/** As an element's first child, this hides it before the first paint, by its `data-ends` and its `data-cookie`. */
	public static function print_script(): void {
		wp_print_inline_script_tag( self::BEFORE_PAINT );
	}
}
