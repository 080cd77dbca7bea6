<?php
declare(strict_types=1);

namespace Vitrin\Switcher;

use Vitrin\Commerce\WooCommerceStatus;
use Vitrin\Compare\ComparePage;
use Vitrin\Context\Currencies;
use Vitrin\Filters\FilterChoices;
use Vitrin\Filters\TypedNumber;
use Vitrin\Http\Address;
use Vitrin\Http\NoCache;
use Vitrin\Languages\Languages;
use WP_Term;

/**
 * The page that is being shown, with its filters, in another language or currency.
 *
 * @internal
 */
final class SwitchAddresses {
	/** `language:sv` or `currency:EUR`. A script adds it to an address that has changed since its page was made. */
	private const PARAM = 'vitrin-switch';

	/** The parameters that say which page it is, with plain permalinks. The translation's address has its own. */
	private const OF_PAGE = [ 'lang', 'p', 'page_id', 'product', 'product_cat', 'product_tag', 'cat', 'paged' ];

	public function __construct( private readonly WooCommerceStatus $woocommerce ) {}

	public function redirect(): void {
		$asked = $_GET[ self::PARAM ] ?? ''; // phpcs:ignore WordPress.Security -- It is only looked up.
		if ( ! is_string( $asked ) || '' === $asked ) {
			return;
		}
		[ $kind, $code ] = explode( ':', "$asked:" );

		$url = match ( true ) {
			'language' === $kind
				&& in_array( $code, array_column( Languages::plugin()?->offered() ?? [], 'code' ), true ) =>
				$this->in_language( $code ),
			'currency' === $kind && in_array( $code, Currencies::plugin()?->offered() ?? [], true ) =>
				$this->in_currency( $code ),
			default => Address::current()->url(),
		};
		NoCache::mark();
		// A language may have a domain of its own, and the address comes from the language plugin.
		wp_redirect( $url ); // phpcs:ignore WordPress.Security.SafeRedirect
		exit;
	}

	/** The front page, where this one has no translation. */
	public function in_language( string $code ): string {
		$plugin = Languages::plugin();
		// The built-in comparison is no post with a translation, but a parameter of each language's home address.
		$page = $plugin && Languages::of_posts() && ComparePage::is_built_in()
			? $plugin->in( $code, $plugin->home_url( ... ) )
			: $plugin?->page_in( $code );
		if ( ! $plugin || null === $page ) {
			return $plugin?->front_page_in( $code ) ?? home_url( '/' );
		}
		$there  = Address::of( $page );
		$params = array_intersect_key( $there->params, array_flip( self::OF_PAGE ) )
			+ Address::current()->without( ...self::OF_PAGE )->params;
		// Another language's list may be shorter.
		$target = ( new Address( $there->path, $this->translated_filters( $params, $code ) ) )->at_page( 1 );

		return preg_replace( '~^((?:https?:)?//[^/?#]+)?.*~s', '$1', $page ) . $target->url();
	}

	/** A price filter's limits are converted, and rounded outwards so that no product drops out. */
	public function in_currency( string $code ): string {
		$address = Address::current();
		$rates   = Currencies::rates();
		$own     = $rates[ get_woocommerce_currency() ] ?? 0;
		$rate    = $own > 0 ? ( $rates[ $code ] ?? $own ) / $own : 1;
		foreach ( [
			'min_price' => 'floor',
			'max_price' => 'ceil',
		] as $name => $round ) {
			$limit = TypedNumber::parse( FilterChoices::text( $address->params[ $name ] ?? '' ) );
			if ( null !== $limit && get_woocommerce_currency() !== $code ) {
				$address = $address->with( [ $name => (string) $round( round( $limit * $rate, 4 ) ) ] );
			}
		}
		return $address->with( [ (string) Currencies::plugin()?->switch_param() => $code ] )->url();
	}

	/**
	 * @param array<mixed> $params
	 * @return array<mixed> With the slugs that the ticked terms have in a language.
	 */
	private function translated_filters( array $params, string $code ): array {
		$plugin = Languages::of_posts();
		if ( ! $plugin || ! $params || ! $this->woocommerce->is_usable() ) {
			return $params;
		}
		foreach ( FilterChoices::from( $params )->facets ?? [] as $choice ) {
			$slugs = [];
			foreach ( $choice->options as $value => $option ) {
				$term    = $option && null === $choice->facet->fixed_options()
					? get_term( $plugin->term_in( (int) $option['key'], $choice->facet->name, $code ) )
					: null;
				$slugs[] = $term instanceof WP_Term ? urldecode( $term->slug ) : $value;
			}
			$params[ $choice->facet->param ] = implode( ',', $slugs );
		}
		return $params;
	}
}
