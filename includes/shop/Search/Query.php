<?php
declare(strict_types=1);

namespace Vitrin\Search;

use Vitrin\Languages\Languages;
use WP_Term;

/** What a shopper has asked for. */
final class Query {
	/** In characters. */
	public const LIMIT = 200;

	public readonly string $text;

	/** As the site's language plugin names it, such as `sv` or `sv_SE`. Empty in a site without one. */
	public readonly string $language;

	/**
	 * @param string|null $language  Null for this request's.
	 * @param bool        $is_glance Only the first few products will be shown, and no total.
	 */
	public function __construct(
		string $text,
		public readonly ?WP_Term $category = null,
		?string $language = null,
		public readonly bool $is_glance = false,
	) {
		$this->language = $language ?? Languages::current();
		$this->text     = trim( wp_scrub_utf8( $text ) );
	}

	/** @return string|null Why it is refused. */
	public function fault(): ?string {
		return mb_strlen( $this->text ) > self::LIMIT
			/* translators: %d: a number. */
			? sprintf( __( 'A search can have at most %d characters.', 'vitrin' ), self::LIMIT )
			: null;
	}

	/** @return list<int> The category and those below it, or none for the whole shop. */
	public function category_ids(): array {
		$children = $this->category ? get_term_children( $this->category->term_id, 'product_cat' ) : [];
		return $this->category
			? [ $this->category->term_id, ...array_values( is_array( $children ) ? $children : [] ) ]
			: [];
	}
}
