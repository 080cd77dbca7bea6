<?php
declare(strict_types=1);

namespace Vitrin\Transfer;

use WP_Post;
use WP_Term;

/**
 * Turns the IDs of picked products or terms into names that hold on another site, and back. A product is
 * `{ "sku": … }` or, without a SKU, `{ "slug": … }`. A term is `{ "slug": … }`.
 *
 * @internal
 */
enum Picks: string {
	case Products   = 'product';
	case Categories = 'product_cat';
	case Tags       = 'product_tag';

	/**
	 * Puts names in the place of IDs in the JSON schema of a list of badges or rules, and refuses unknown keys.
	 *
	 * @param array<string, mixed> $schema
	 * @param array<string, self>  $kinds  By the key that holds such picks.
	 * @return array<string, mixed>
	 */
	public static function in_schema( array $schema, array $kinds ): array {
		$schema['items']['additionalProperties'] = false;
		foreach ( $kinds as $key => $kind ) {
			$schema['items']['properties'][ $key ]['items'] = $kind->schema();
		}
		return $schema;
	}

	/** @return array<string, mixed> The JSON schema of one name. */
	public function schema(): array {
		$keys = self::Products === $this ? [ 'sku', 'slug' ] : [ 'slug' ];
		$text = [
			'type'      => 'string',
			'minLength' => 1,
			'maxLength' => 200,
		];
		return [
			'type'                 => 'object',
			'properties'           => array_fill_keys( $keys, $text ),
			'additionalProperties' => false,
			'minProperties'        => 1,
			'maxProperties'        => 1,
		];
	}

	/**
	 * @param list<int> $ids
	 * @return list<array<string, string>>
	 */
	public function names( array $ids, string $place, TransferLog $log ): array {
		$names = [];
		foreach ( $ids as $id ) {
			// Two products may share a SKU, so take a name that leads back to this one.
			$names[] = current( array_filter( $this->candidates( $id ), fn( $name ) => $this->find( $name ) === $id ) );
			if ( ! end( $names ) ) {
				/* translators: %d: the ID of a product or term. */
				$text = __( 'ID %d is left out, since it has been deleted, or is a draft without a SKU.', 'vitrin' );
				$log->warn( $place, sprintf( $text, $id ) );
			}
		}
		return array_values( array_filter( $names ) );
	}

	/**
	 * @param array<array<string, string>> $names They fit `schema()`.
	 * @return list<int> Of those that this site has.
	 */
	public function ids( array $names, string $place, TransferLog $log ): array {
		$ids = array_map( $this->find( ... ), $names );
		foreach ( array_keys( $ids, 0, true ) as $at ) {
			/* translators: %s: the SKU or slug of a product or term. */
			$text = sprintf( __( 'This site has no “%s”.', 'vitrin' ), current( $names[ $at ] ) );
			if ( $log->skips_missing ) {
				$log->warn( $place, $text );
			} else {
				$log->fault( $place, "$text " . __( 'Add it, or give --skip-missing.', 'vitrin' ) );
			}
		}
		return array_values( array_unique( array_filter( $ids ) ) );
	}

	/** @return list<array<string, string>> */
	private function candidates( int $id ): array {
		$item = self::Products === $this ? get_post( $id ) : get_term( $id, $this->value );

		return match ( true ) {
			$item instanceof WP_Post => [
				[ 'sku' => (string) get_post_meta( $id, '_sku', true ) ],
				[ 'slug' => $item->post_name ],
			],
			$item instanceof WP_Term => [ [ 'slug' => $item->slug ] ],
			default => [],
		};
	}

	/**
	 * @param array<string, string> $name
	 * @return int 0 if this site has none.
	 */
	private function find( array $name ): int {
		$text = trim( (string) current( $name ) );
		$item = match ( true ) {
			'' === $text => null,
			self::Products !== $this => get_term_by( 'slug', $text, $this->value ),
			isset( $name['sku'] ) => self::product_with( $text ),
			default => get_page_by_path( $text, OBJECT, [ $this->value ] ),
		};
		return match ( true ) {
			$item instanceof WP_Term => $item->term_id,
			$item instanceof WP_Post && $this->value === $item->post_type && 'trash' !== $item->post_status =>
				$item->ID,
			default => 0,
		};
	}

	private static function product_with( string $sku ): ?WP_Post {
		$id = wc_get_product_id_by_sku( $sku );
		return $id ? get_post( $id ) : null;
	}
}
