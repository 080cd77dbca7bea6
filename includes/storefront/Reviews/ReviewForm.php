<?php
declare(strict_types=1);

namespace Vitrin\Reviews;

use Vitrin\Markup\Html;
use Vitrin\Product\RatingField;
use WC_Product;
use WP_HTML_Tag_Processor;

/**
 * WordPress's comment form with WooCommerce's fields, so that plugins find the hooks and names they know.
 *
 * @internal
 */
final class ReviewForm {
	/**
	 * Marks a post as this form's, and names the product. It is in the address, since PHP drops all the fields of a
	 * post that is too large.
	 */
	public const PARAM = 'vitrin-review';

	private const REQUIRED = '&nbsp;<span class="required" aria-hidden="true">*</span>';

	public function __construct( private readonly PhotoRules $photos ) {}

	/** @return string Why this visitor gets no form, as HTML. Empty if she gets one. */
	public static function obstacle( WC_Product $product ): string {
		$user      = get_current_user_id();
		$is_barred = BuyerStatement::only_buyers_write()
			&& ! ( $user && wc_customer_bought_product( '', $user, $product->get_id() ) );
		if ( ! $is_barred && ( $user || ! get_option( 'comment_registration' ) ) ) {
			return '';
		}
		$account = wc_get_page_id( 'myaccount' ) > 0
			? wc_get_page_permalink( 'myaccount' )
			: wp_login_url( $product->get_permalink() );

		return $user
			? esc_html__( 'Only customers who have bought this product can review it.', 'vitrin' )
			: sprintf(
				'<a class="vitrin-button vitrin-button--outline" href="%s" rel="nofollow">%s</a>',
				esc_url( $account ),
				esc_html__( 'Log in to write a review', 'vitrin' )
			);
	}

	/**
	 * @param string       $return_to The page to come back to.
	 * @param array<mixed> $typed     The fields of a review that was refused.
	 */
	public function render( WC_Product $product, string $return_to, array $typed = [] ): void {
		// A page cache would show one commenter's name and address to everybody. The script fills them in.
		$nobody = static fn(): array => array_fill_keys(
			[ 'comment_author', 'comment_author_email', 'comment_author_url' ],
			''
		);
		$print  = fn() => comment_form(
			// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own.
			apply_filters( 'woocommerce_product_review_comment_form_args', $this->args( $return_to ) ),
			$product->get_id()
		);

		add_filter( 'wp_get_current_commenter', $nobody, PHP_INT_MAX );
		// That link holds this visit's whole address.
		add_filter( 'cancel_comment_reply_link', '__return_empty_string', PHP_INT_MAX );
		$tags = new WP_HTML_Tag_Processor( Html::capture( static fn() => RatingField::during( $print ) ) );
		remove_filter( 'cancel_comment_reply_link', '__return_empty_string', PHP_INT_MAX );
		remove_filter( 'wp_get_current_commenter', $nobody, PHP_INT_MAX );

		if ( $tags->next_tag( [ 'tag_name' => 'FORM' ] ) ) {
			$action = (string) $tags->get_attribute( 'action' );
			$tags->set_attribute( 'action', add_query_arg( self::PARAM, $product->get_id(), $action ) );
			$tags->set_attribute( 'enctype', 'multipart/form-data' );
			$tags->set_attribute( 'data-cookie-hash', (string) constant( 'COOKIEHASH' ) );
		}
		echo self::refilled( $tags, $typed ); // phpcs:ignore WordPress.Security.EscapeOutput -- WordPress's form.
	}

	/** @return array<string, mixed> */
	private function args( string $return_to ): array {
		$is_required = (bool) get_option( 'require_name_email' );
		$field       = static fn( string $name, string $label, string $attributes ): string => sprintf(
			'<p class="comment-form-%1$s"><label for="%1$s">%2$s</label><input id="%1$s" name="%1$s" value="" %3$s></p>',
			$name,
			esc_html( $label ) . ( $is_required ? self::REQUIRED : '' ),
			$attributes . ( $is_required ? ' required' : '' )
		);

		return [
			'title_reply'          => esc_html__( 'Write a review', 'vitrin' ),
			'title_reply_before'   => '<h3 id="reply-title" class="vitrin-hidden">',
			'class_form'           => 'comment-form vitrin-review-form',
			'logged_in_as'         => '',
			'comment_notes_before' => '',
			'comment_field'        => self::rating_field() . sprintf(
				'<p class="comment-form-comment"><label for="comment">%s</label><textarea id="comment" name="comment" cols="45" rows="6" maxlength="65525" dir="auto" required></textarea></p>',
				esc_html__( 'Your review', 'vitrin' ) . self::REQUIRED
			),
			'comment_notes_after'  => $this->photo_field(),
			'fields'               => [
				'author' => $field(
					'author',
					__( 'Name', 'vitrin' ),
					'type="text" maxlength="245" autocomplete="name"'
				),
				'email'  => $field(
					'email',
					__( 'E-mail (not published)', 'vitrin' ),
					'type="email" maxlength="100" autocomplete="email"'
				),
			],
			'label_submit'         => __( 'Send review', 'vitrin' ),
			// With WordPress's ID, `submit`, WooCommerce would give it its own colours.
			'id_submit'            => 'vitrin-review-submit',
			'class_submit'         => 'submit vitrin-button wp-element-button',
			'submit_button'        => '<button type="submit" name="%1$s" id="%2$s" class="%3$s">%4$s</button>',
			'submit_field'         => '<div class="vitrin-review-form__error" role="alert"></div>'
				. '<p class="form-submit">%1$s %2$s<input type="hidden" name="redirect_to" value="'
				// It is a format for sprintf().
				. str_replace( '%', '%%', esc_attr( $return_to ) ) . '"></p>',
		];
	}

	/** The list that WooCommerce has, for plugins that change it. `RatingField` then makes stars of it. */
	private static function rating_field(): string {
		$names   = [
			5 => _x( 'Excellent', 'a rating', 'vitrin' ),
			4 => _x( 'Good', 'a rating', 'vitrin' ),
			3 => _x( 'Average', 'a rating', 'vitrin' ),
			2 => _x( 'Poor', 'a rating', 'vitrin' ),
			1 => _x( 'Very poor', 'a rating', 'vitrin' ),
		];
		$options = '<option value=""></option>';
		foreach ( $names as $stars => $name ) {
			$options .= sprintf( '<option value="%d">%s</option>', $stars, esc_html( $name ) );
		}

		return ! wc_review_ratings_enabled() ? '' : sprintf(
			'<div class="comment-form-rating"><label for="rating">%s</label><select name="rating" id="rating">%s</select></div>',
			esc_html__( 'Your rating', 'vitrin' ) . ( wc_review_ratings_required() ? self::REQUIRED : '' ),
			$options
		);
	}

	private function photo_field(): string {
		if ( ! $this->photos->are_welcome() ) {
			return '';
		}
		$limits = [
			'most'     => $this->photos->most(),
			'bytes'    => $this->photos->bytes(),
			'refusals' => $this->photos->refusals(),
		];

		return sprintf(
			'<div class="vitrin-review-form__photos"%s><label for="vitrin-review-photos">%s</label>'
			. '<input type="file" id="vitrin-review-photos" name="%s[]" accept="%s" multiple aria-describedby="vitrin-review-photo-rules">'
			. '<div class="vitrin-review-form__error" role="alert"></div><ul></ul><small id="vitrin-review-photo-rules">%s</small></div>',
			Html::capture( static fn() => Html::props( $limits ) ),
			esc_html__( 'Photos (optional)', 'vitrin' ),
			PhotoUpload::FIELD,
			implode( ',', PhotoRules::TYPES ),
			esc_html( $this->photos->summary() )
		);
	}

	/**
	 * Other plugins' fields are filled in too, but not hidden ones, which may hold a token for one use.
	 *
	 * @param array<mixed> $typed
	 */
	private static function refilled( WP_HTML_Tag_Processor $tags, array $typed ): string {
		$texts = [];
		while ( $typed && $tags->next_tag() ) {
			$value = $typed[ (string) $tags->get_attribute( 'name' ) ] ?? null;
			$type  = 'INPUT' === $tags->get_tag() ? $tags->get_attribute( 'type' ) ?? 'text' : $tags->get_tag();
			if ( ! is_string( $value ) ) {
				continue;
			}
			if ( 'TEXTAREA' === $type ) {
				// Only WordPress 7.2 and later escape this text, so it gets a mark that is replaced afterwards.
				$mark           = wp_generate_uuid4();
				$texts[ $mark ] = esc_textarea( $value );
				$tags->set_modifiable_text( $mark );
			} elseif ( in_array( $type, [ 'radio', 'checkbox' ], true ) ) {
				$tags->set_attribute( 'checked', ( $tags->get_attribute( 'value' ) ?? 'on' ) === $value );
			} elseif ( in_array( $type, [ 'text', 'email', 'url', 'tel', 'number', 'date' ], true ) ) {
				$tags->set_attribute( 'value', $value );
			}
		}
		return strtr( $tags->get_updated_html(), $texts );
	}
}
