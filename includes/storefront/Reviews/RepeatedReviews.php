<?php
declare(strict_types=1);

namespace Vitrin\Reviews;

/**
 * Keeps a reviews block in a template part or a widget from repeating what the page has shown already. Any other
 * block always prints, since plugins render a post's content more than once, as for an excerpt.
 *
 * @internal
 */
final class RepeatedReviews {
	/** @var array<int, true> The products whose reviews the page has shown. */
	private array $shown = [];

	/** @var array<string, true> The slugs of the template parts that are being rendered. */
	private array $open_parts = [];

	public function register(): void {
		add_filter( 'comments_template', [ $this, 'note_tab' ] );
		add_action( 'render_block_core_template_part_post', [ $this, 'enter_part' ] );
		add_action( 'render_block_core_template_part_file', [ $this, 'enter_part' ] );
		add_filter( 'render_block_core/template-part', [ $this, 'leave_part' ], 10, 2 );
	}

	/** Whether a block may print this product's reviews here. If so, they count as shown. */
	public function admits( int $product_id ): bool {
		if ( $this->open_parts || doing_filter( 'widget_block_content' ) || doing_filter( 'widget_text_content' ) ) {
			return ! isset( $this->shown[ $product_id ] );
		}
		$this->shown[ $product_id ] = true;
		return true;
	}

	/** The reviews tab is WordPress's comments template. */
	public function note_tab( mixed $template ): mixed {
		$this->shown[ (int) get_the_ID() ] = true;
		return $template;
	}

	/** @param string $id The theme and the slug, as `theme//slug`. */
	public function enter_part( string $id ): void {
		$this->open_parts[ explode( '//', $id, 2 )[1] ] = true;
	}

	/** @param array{attrs: array{slug?: string}} $block */
	public function leave_part( mixed $html, array $block ): mixed {
		unset( $this->open_parts[ $block['attrs']['slug'] ?? '' ] );
		return $html;
	}
}
