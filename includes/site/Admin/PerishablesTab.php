<?php
declare(strict_types=1);

namespace Vitrin\Admin;

use Vitrin\Markup\PlainText;
use Vitrin\Pricing\PerishableCategories;
use Vitrin\Storage\StoredValue;
use WP_Term;

/**
 * Where the owner chooses the categories that are exempt from the rule on reductions.
 *
 * @internal
 */
final class PerishablesTab implements PricesForm {
	public function __construct( private readonly PerishableCategories $perishables ) {}

	public function title(): string {
		return __( 'Perishable goods', 'vitrin' );
	}

	public function save( array $fields ): string {
		$ticked = array_map( StoredValue::number( ... ), (array) ( $fields['categories'] ?? [] ) );
		$this->perishables->choose(
			array_values( array_intersect( array_column( self::categories(), 'term_id' ), $ticked ) )
		);
		return __( 'The exempt categories are saved.', 'vitrin' );
	}

	public function render(): void {
		$by_parent = [];
		foreach ( self::categories() as $category ) {
			$by_parent[ $category->parent ][] = $category;
		}
		printf( '<p>%s</p>', esc_html__( 'Sweden and some other countries exempt goods that spoil quickly. A sale in an exempt category, or in one under it, counts from the regular price and states no prior price.', 'vitrin' ) );
		PricesScreen::open_form();
		printf(
			'<fieldset class="vitrin-prices__choices"><legend><strong>%s</strong></legend><ul>',
			esc_html__( 'Exempt categories', 'vitrin' )
		);
		$this->render_choices( $by_parent, 0 );
		printf(
			'</ul></fieldset><p><button class="button button-primary">%s</button></p></form>',
			esc_html__( 'Save the categories', 'vitrin' )
		);
	}

	/** @param array<int, list<WP_Term>> $by_parent */
	private function render_choices( array $by_parent, int $parent ): void {
		foreach ( $by_parent[ $parent ] ?? [] as $category ) {
			printf(
				'<li><label><input type="checkbox" name="categories[]" value="%d"%s> %s</label>',
				(int) $category->term_id,
				checked( in_array( $category->term_id, $this->perishables->chosen(), true ), true, false ),
				esc_html( PlainText::title( $category->name ) )
			);
			if ( isset( $by_parent[ $category->term_id ] ) ) {
				echo '<ul class="children">';
				$this->render_choices( $by_parent, $category->term_id );
				echo '</ul>';
			}
			echo '</li>';
		}
	}

	/** @return array<WP_Term> Those of every language, so that saving in one does not untick another's. */
	private static function categories(): array {
		$categories = get_terms(
			[
				'taxonomy'   => 'product_cat',
				'hide_empty' => false,
				'lang'       => '',
			]
		);
		return is_array( $categories ) ? $categories : [];
	}
}
