<?php
declare(strict_types=1);

namespace Vitrin\Campaign;

use Vitrin\Blocks\Attributes;
use Vitrin\Time\Clock;

/** When something is shown. The page carries the times and the browser applies them, since a cache may keep it past both. */
final class Schedule {
	/** It has no `<` or `&`, which WordPress's text filters would mangle. `src/shared/schedule.ts` takes over after load. */
	private const BEFORE_PAINT = '(e=>{let d=e.dataset,n=Date.now(),c;try{c=document.cookie.includes(d.cookie+"=")}catch{}e.hidden=!!(c||d.starts>n||n>=d.ends)})(document.currentScript.parentElement)';

	/** Unix times. Null is no limit. */
	public function __construct( public readonly ?int $starts = null, public readonly ?int $ends = null ) {}

	/** Null for a date that does not exist: a campaign that would start early or never end is better not shown. */
	public static function from_attributes( Attributes $attributes ): ?self {
		$times = [];
		foreach ( [ 'startsAt', 'endsAt' ] as $name ) {
			$times[ $name ] = Clock::parse( $attributes->text( $name ) );
			if ( null === $times[ $name ] && '' !== $attributes->text( $name ) ) {
				return null;
			}
		}
		return new self( $times['startsAt'], $times['endsAt'] );
	}

	public function is_running(): bool {
		return ( $this->starts ?? 0 ) <= Clock::now() && ! $this->is_over();
	}

	public function is_over(): bool {
		return null !== $this->ends && max( Clock::now(), $this->starts ?? 0 ) >= $this->ends;
	}

	/** @return array<string, string> In the browser's milliseconds. */
	public function data(): array {
		return array_map(
			static fn( int $time ): string => (string) ( $time * 1000 ),
			array_filter(
				[
					'data-starts' => $this->starts,
					'data-ends'   => $this->ends,
				],
				'is_int'
			)
		);
	}

	/** As an element's first child, this shows or hides it before the first paint, by its `data()` and its `data-cookie`. */
	public static function print_script(): void {
		wp_print_inline_script_tag( self::BEFORE_PAINT );
	}
}
