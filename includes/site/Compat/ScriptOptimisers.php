<?php
declare(strict_types=1);

namespace Vitrin\Compat;

/**
 * Keeps optimisers off our inline scripts, which are useless once the page has been painted and clicked.
 *
 * @internal
 */
final class ScriptOptimisers {
	/** There is no standard mark. The first two are LiteSpeed Cache's, and the last is Autoptimize's. */
	private const MARKS = [
		'data-no-defer'    => '1',
		'data-no-optimize' => '1',
		'data-noptimize'   => '1',
	];

	public function register(): void {
		add_filter( 'wp_inline_script_attributes', [ $this, 'mark' ] );
	}

	/**
	 * @param array<string, mixed> $attributes
	 * @return array<string, mixed>
	 */
	public function mark( array $attributes ): array {
		// The handles are those of `Assets\InlineScript`.
		return preg_match( '/^vitrin-.+-inline-js/', (string) ( $attributes['id'] ?? '' ) )
			? $attributes + self::MARKS
			: $attributes;
	}
}
