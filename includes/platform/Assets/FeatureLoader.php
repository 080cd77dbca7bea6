<?php
declare(strict_types=1);

namespace Vitrin\Assets;

/**
 * Puts the loader on pages that need a feature, and tells it what to fetch later.
 *
 * @internal
 */
final class FeatureLoader {
	/** @var array<string, list<string>> The features that this page needs, each with its extra style handles. */
	private array $features = [];

	public function register(): void {
		// Last, when it is known which scripts the page printed itself.
		add_action( 'wp_footer', [ $this, 'print_config' ], PHP_INT_MAX );
	}

	/**
	 * @param string       $feature An entry of the build.
	 * @param list<string> $styles  Handles it needs beside its own style.
	 */
	public function need( string $feature, array $styles = [] ): void {
		$this->features[ $feature ] = array_values(
			array_unique( [ ...$this->features[ $feature ] ?? [], ...$styles ] )
		);
		wp_enqueue_script( 'vitrin-loader' );
		wp_script_add_data( 'vitrin-loader', 'strategy', 'defer' );
	}

	/** Whether the page has asked for a feature so far. */
	public function needs( string $feature ): bool {
		return isset( $this->features[ $feature ] );
	}

	public function print_config(): void {
		if ( ! $this->features ) {
			return;
		}
		// The loader shows it when a button's script does not arrive, and so can count on no script or style of ours.
		printf(
			'<div id="vitrin-failed" popover hidden role="alert" style="position:fixed;inset-block:auto 1rem;background:Canvas;padding:1em;border-width:1px">%s</div>',
			esc_html__( 'That did not load. Try again', 'vitrin' )
		);

		$plan     = new LoaderPlan( wp_scripts(), wp_styles() );
		$features = [];
		// Any page gets `starter`, and a feature without React may ask for `runtime` later.
		$wanted = $this->features + array_fill_keys( [ 'starter', 'runtime' ], [] );
		foreach ( $wanted as $feature => $styles ) {
			$features[ $feature ] = $plan->add( "vitrin-$feature", $styles );
		}

		/**
		 * Filters what the storefront's scripts know about the page. Page caches keep it, so it must hold nothing
		 * personal.
		 *
		 * @param array<string, mixed> $config
		 */
		$config = apply_filters(
			'vitrin_config',
			[
				'features' => $features,
				'scripts'  => $plan->scripts(),
			]
		);
		wp_print_inline_script_tag(
			(string) wp_json_encode( $config, JSON_HEX_TAG | JSON_UNESCAPED_SLASHES | JSON_UNESCAPED_UNICODE ),
			[
				'id'   => 'vitrin-config',
				'type' => 'application/json',
			]
		);
	}
}
