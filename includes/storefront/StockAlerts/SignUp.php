<?php
declare(strict_types=1);

namespace Vitrin\StockAlerts;

use Vitrin\Access\CurrentProduct;
use Vitrin\Storage\StoredValue;
use Vitrin\Variations\ChosenValues;
use WC_Product;
use WP_Error;
use WpOrg\Requests\Exception as InvalidHost;
use WpOrg\Requests\IdnaEncoder;

/**
 * Takes a shopper's request for an alert. The answer is the same whether or not her address is known.
 *
 * @internal
 */
final class SignUp {
	private const LONGEST_ADDRESS = 254;

	public function __construct(
		private readonly Alerts $alerts,
		private readonly AlertOffer $offer,
		private readonly AlertJobs $jobs,
	) {}

	/** Only the block prints it, so a shop that does not use the block takes no requests. It suits a page cache. */
	public static function signature( int $product_id ): string {
		return wp_hash( "vitrin-stock-alert-$product_id" );
	}

	/** @param array<mixed> $fields As the form sends them. Null unless they are from a form of this shop. */
	public function product( array $fields ): ?WC_Product {
		$id      = StoredValue::number( $fields['product_id'] ?? null );
		$given   = is_string( $fields['signature'] ?? null ) ? $fields['signature'] : '';
		$product = $this->offer->is_on() && hash_equals( self::signature( $id ), $given )
			? CurrentProduct::find( $id )
			: null;

		return $product && AlertItem::is_public( $product ) ? $product : null;
	}

	/**
	 * @param array<mixed> $fields
	 * @return array<string, string>
	 */
	public static function choice( WC_Product $product, array $fields ): array {
		return ChosenValues::offered( $product, is_array( $fields['choice'] ?? null ) ? $fields['choice'] : [] );
	}

	/**
	 * @param array<mixed> $fields
	 * @return array{message: string}|WP_Error
	 */
	public function take( array $fields ): array|WP_Error {
		$product = $this->product( $fields );
		if ( ! $product ) {
			$message = __( 'The shop takes no alerts for this product now. Reload its page to see what has changed.', 'vitrin' );
			return new WP_Error( 'vitrin_not_found', $message, [ 'status' => 404 ] );
		}
		$item = $this->item( $product, $fields );
		if ( $item instanceof WP_Error ) {
			return $item;
		}
		$email = self::address( is_string( $fields['email'] ?? null ) ? $fields['email'] : '' );
		if ( $email instanceof WP_Error ) {
			return $email;
		}
		if ( ! AlertLimits::may_request() ) {
			$message = sprintf(
				/* translators: %d: a number, such as 20. */
				__( 'You can ask for up to %d alerts in an hour. Please try again later.', 'vitrin' ),
				AlertLimits::REQUESTS_PER_HOUR
			);
			return new WP_Error( 'vitrin_too_many_alerts', $message, [ 'status' => 429 ] );
		}
		$choice = self::choice( $product, $fields );
		if ( ! $this->alerts->request( $email, $product->get_id(), $item->get_id(), $choice ) ) {
			return Alerts::failure();
		}
		$this->jobs->hurry();

		return [
			'message' => sprintf(
				/* translators: %s: an e-mail address. */
				__( 'Almost done. Confirm with the link that we are sending to %s, unless you have already confirmed this alert.', 'vitrin' ),
				$email
			),
		];
	}

	/** @param array<mixed> $fields */
	private function item( WC_Product $product, array $fields ): WC_Product|WP_Error {
		$refuse = static fn( string $code, string $message ): WP_Error =>
			new WP_Error( $code, $message, [ 'status' => 400 ] );

		$choice    = self::choice( $product, $fields );
		$has_asked = array_filter( (array) ( $fields['choice'] ?? [] ), static fn( $value ): bool => '' !== $value );
		if ( ! $has_asked && $this->offer->is_sold_out( $product ) ) {
			return $product;
		}
		if ( count( $choice ) < count( ChosenValues::names( $product ) ) ) {
			return $refuse( 'vitrin_invalid_choice', __( 'Choose an option in each list.', 'vitrin' ) );
		}
		$item = $choice ? $this->offer->variation( $product, $choice ) : $product;

		return match ( true ) {
			! $item => $refuse( 'vitrin_invalid_choice', __( 'The shop does not sell that combination.', 'vitrin' ) ),
			$item->is_in_stock() => $refuse(
				'vitrin_in_stock',
				__( 'Good news: that is in stock. If it shows as sold out, reload the product’s page.', 'vitrin' )
			),
			default => $item,
		};
	}

	private static function address( string $typed ): string|WP_Error {
		$refuse = static fn( string $message ): WP_Error =>
			new WP_Error( 'vitrin_invalid_email', $message, [ 'status' => 400 ] );

		if ( strlen( $typed ) > self::LONGEST_ADDRESS ) {
			/* translators: %d: a number, such as 254. */
			$message = __( 'An e-mail address has at most %d characters.', 'vitrin' );
			return $refuse( sprintf( $message, self::LONGEST_ADDRESS ) );
		}
		// What comes along when an address is copied: a name before angle brackets, white space and `mailto:`.
		$bare  = preg_replace(
			[ '/^[^<>@]*<([^<>]+)>\s*$/u', '/^[\s\p{Cf}]*(?:mailto:)?|[\s\p{Cf}]+$/iu' ],
			[ '$1', '' ],
			$typed
		);
		$parts = explode( '@', mb_strtolower( (string) $bare ) );
		try {
			$email = 2 === count( $parts ) ? "$parts[0]@" . IdnaEncoder::encode( $parts[1] ) : '';
		} catch ( InvalidHost ) {
			$email = '';
		}

		// WordPress lets through some addresses that its mailer then refuses.
		return is_email( $email ) && filter_var( $email, FILTER_VALIDATE_EMAIL )
			? $email
			: $refuse( __( 'Enter one e-mail address, such as name@example.com.', 'vitrin' ) );
	}
}
