<?php
declare(strict_types=1);

namespace Vitrin\Delivery;

/**
 * Notices the changes to a product that alter its estimate and that the catalogue does not follow, for page caches.
 *
 * @internal
 */
final class DeliveryChanges {
	/** An action, with the IDs of the products whose pages are out of date. */
	public const CHANGED = 'vitrin_delivery_changed';

	private const META = [ '_virtual', '_backorders', '_manage_stock' ];

	public function __construct( private readonly DeliveryRules $rules ) {}

	public function register(): void {
		add_action(
			'updated_post_meta',
			fn( mixed $meta_id, mixed $id, mixed $key ) =>
				in_array( $key, self::META, true ) && $this->tell( (int) $id ),
			10,
			3
		);
		foreach ( [ 'added_term_relationship', 'deleted_term_relationships' ] as $hook ) {
			add_action(
				$hook,
				fn( mixed $id, mixed $terms, mixed $taxonomy ) =>
					'product_shipping_class' === $taxonomy && $this->tell( (int) $id ),
				10,
				3
			);
		}
	}

	private function tell( int $id ): bool {
		$id = 'product_variation' === get_post_type( $id ) ? (int) wp_get_post_parent_id( $id ) : $id;
		if ( $this->rules->is_set_up() && 'publish' === get_post_status( $id ) ) {
			do_action( self::CHANGED, [ $id ] ); // phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It has the prefix.
		}
		return true;
	}
}
