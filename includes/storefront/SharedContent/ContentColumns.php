<?php
declare(strict_types=1);

namespace Vitrin\SharedContent;

/**
 * Says in the list of shared content what each piece is, and which products it is for.
 *
 * @internal
 */
final class ContentColumns {
	/** How many names are given of each sort. */
	private const NAMED = 5;

	public function register(): void {
		add_filter( 'manage_' . ContentType::NAME . '_posts_columns', [ $this, 'add' ] );
		add_action( 'manage_' . ContentType::NAME . '_posts_custom_column', [ $this, 'render' ], 10, 2 );
	}

	/**
	 * @param array<string, string> $columns
	 * @return array<string, string>
	 */
	public function add( array $columns ): array {
		return array_slice( $columns, 0, 2 ) + [
			'vitrin_kind'     => __( 'Show as', 'vitrin' ),
			'vitrin_products' => __( 'Show on', 'vitrin' ),
		] + $columns;
	}

	public function render( string $column, int $id ): void {
		$assignment = new Assignment( get_post_meta( $id, Assignment::META, true ) );

		$text = match ( true ) {
			'vitrin_products' === $column => self::products( $assignment ),
			'vitrin_kind' !== $column => '',
			Assignment::GUIDE === $assignment->kind => __( 'Size guide', 'vitrin' ),
			default => _x( 'Tab', 'on the product page', 'vitrin' ),
		};
		echo esc_html( $text );
	}

	private static function products( Assignment $assignment ): string {
		$term  = static fn( int $id ): string => get_term( $id )->name ?? '';
		$terms = [ self::names( $assignment->categories, $term ), self::names( $assignment->brands, $term ) ];
		$lists = array_filter(
			[
				...$assignment->needs_both ? [ implode( ' + ', $terms ) ] : $terms,
				self::names( $assignment->products, get_the_title( ... ) ),
			]
		);

		return match ( true ) {
			$assignment->is_for_all => __( 'All products', 'vitrin' ),
			! $lists => __( 'No products yet', 'vitrin' ),
			default => implode( '; ', $lists ),
		};
	}

	/**
	 * @param list<int>             $ids
	 * @param callable(int): string $name_of
	 */
	private static function names( array $ids, callable $name_of ): string {
		$names = array_filter( array_map( $name_of, array_slice( $ids, 0, self::NAMED ) ) );
		return implode( ', ', $names ) . ( count( $ids ) > self::NAMED ? ', …' : '' );
	}
}
