<?php
declare(strict_types=1);

namespace Vitrin\Variations;

/**
 * The galleries of a product's variations. Variations with the same pictures share one, which goes by the ID of the
 * first of them. 0 stands for the product's own gallery.
 *
 * @phpstan-import-type Table from VariationTables
 * @phpstan-type Stored array{images: array<int, non-empty-list<int>>, shown: array<int, int>}
 *
 * @internal
 */
final class VariationGalleries {
	/** Where WooCommerce keeps a variation's further pictures, as IDs with commas between them. */
	public const META = '_product_image_gallery';

	/** @param Table $table */
	public function __construct( private readonly array $table ) {}

	/**
	 * Adds the galleries to a table that is being made. Owners often fill in only one size of each colour. So a
	 * variation without a gallery takes the one that starts with its image or, if it has no image, its colour's.
	 *
	 * @param array{values: array<string, list<string>>, rows: list<list<int>>} $table
	 * @param array<int, array<string, string>>                                 $metas By variation.
	 * @return Table
	 */
	public static function add_to( array $table, array $metas ): array {
		$keys   = [];
		$images = [];
		$shown  = [];
		foreach ( $table['rows'] as [ $id, , $image ] ) {
			$more = array_filter( wp_parse_id_list( $metas[ $id ][ self::META ] ?? '' ) );
			if ( $more ) {
				$ids                     = array_values( array_unique( $image ? [ $image, ...$more ] : $more ) );
				$shown[ $id ]            = $keys[ implode( ',', $ids ) ] ??= $id;
				$images[ $shown[ $id ] ] = $ids;
			}
		}

		$own      = new self( $table + [ 'galleries' => compact( 'images', 'shown' ) ] );
		$by_image = $own->by_image();
		$by_color = $own->by_color();
		$color    = $own->color_field();
		foreach ( $images ? $table['rows'] : [] as $at => [ $id, , $image ] ) {
			$key = $shown[ $id ]
				?? ( $image ? $by_image[ $image ] ?? 0 : $by_color[ $metas[ $id ][ $color ] ?? '' ] ?? 0 );
			if ( $key ) {
				$shown[ $id ]            = $key;
				$table['rows'][ $at ][2] = $images[ $key ][0];
			}
		}
		/** @var Table */
		return $table + [ 'galleries' => compact( 'images', 'shown' ) ];
	}

	public function exist(): bool {
		return (bool) $this->table['galleries']['images'];
	}

	/** The gallery that a variation shows. */
	public function of_variation( int $id ): int {
		return $this->table['galleries']['shown'][ $id ] ?? 0;
	}

	/** @return list<int> */
	public function images( int $gallery ): array {
		return $this->table['galleries']['images'][ $gallery ] ?? [];
	}

	/**
	 * The gallery for a whole or partial choice. `src/frontend/product/show-images.ts` decides the same way.
	 *
	 * @param array<string, string> $choice By field.
	 */
	public function of_choice( array $choice ): int {
		$choice = array_diff( array_intersect_key( $choice, $this->table['values'] ), [ '' ] );
		if ( count( $choice ) === count( $this->table['values'] ) ) {
			return $this->of_variation( TableRows::first_in( $this->table, $choice ) );
		}
		$rows   = $choice ? TableRows::fitting( $this->table, $choice ) : [];
		$images = array_values( array_unique( array_filter( array_column( $rows, 2 ) ) ) );
		$color  = $choice[ $this->color_field() ] ?? '';
		$image  = '' !== $color || 1 === count( $images ) ? $images[0] ?? 0 : 0;

		return $this->by_image()[ $image ] ?? $this->by_color()[ $color ] ?? 0;
	}

	/**
	 * What the browser needs to find a choice's gallery. It knows each variation's image, so only the variations whose
	 * image does not tell are listed.
	 *
	 * @return array{byImage: object, byVariation: object, byColor: object, colorField: string}
	 */
	public function for_browser(): array {
		$by_image     = $this->by_image();
		$by_variation = [];
		foreach ( $this->table['rows'] as [ $id, , $image ] ) {
			if ( $this->of_variation( $id ) !== ( $by_image[ $image ] ?? 0 ) ) {
				$by_variation[ $id ] = $this->of_variation( $id );
			}
		}
		return [
			'byImage'     => (object) $by_image,
			'byVariation' => (object) $by_variation,
			'byColor'     => (object) $this->by_color(),
			'colorField'  => $this->color_field(),
		];
	}

	/** @return array<int, int> The first gallery that starts with each image. */
	private function by_image(): array {
		$galleries = [];
		foreach ( $this->table['galleries']['images'] as $gallery => [ $first ] ) {
			$galleries[ $first ] ??= $gallery;
		}
		return $galleries;
	}

	/** @return array<string, int> The first gallery of each colour. */
	private function by_color(): array {
		$field     = $this->color_field();
		$column    = 3 + (int) array_search( $field, array_keys( $this->table['values'] ), true );
		$galleries = [];
		foreach ( '' === $field ? [] : $this->table['rows'] as $row ) {
			$color = $this->table['values'][ $field ][ $row[ $column ] ] ?? null;
			if ( null !== $color && $this->of_variation( $row[0] ) ) {
				$galleries[ $color ] ??= $this->of_variation( $row[0] );
			}
		}
		return $galleries;
	}

	private function color_field(): string {
		return $this->exist() ? (string) AttributeKind::Color->among( array_keys( $this->table['values'] ) ) : '';
	}
}
