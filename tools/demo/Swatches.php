<?php
declare(strict_types=1);

namespace Vitrin\Demo;

use Vitrin\Swatches\TermLook;

/** Gives the demo's attributes their swatches, and the sizes their order. */
final class Swatches {
	public static function apply(): void {
		foreach ( [
			'color'   => 'color',
			'size'    => 'button',
			'edition' => 'button',
		] as $slug => $type ) {
			wc_update_attribute( wc_attribute_taxonomy_id_by_name( $slug ), compact( 'type' ) );
		}

		$terms = new Terms();
		foreach ( Photos::DYES as $name => $rgb ) {
			update_term_meta(
				$terms->get( 'pa_color', $name )->term_id,
				TermLook::COLOR,
				sprintf( '#%02x%02x%02x', ...$rgb )
			);
		}
		foreach ( [ 'Small', 'Medium', 'Large' ] as $order => $name ) {
			update_term_meta( $terms->get( 'pa_size', $name )->term_id, 'order', $order );
		}
	}
}
