<?php
declare(strict_types=1);

namespace Vitrin\Reviews;

use Vitrin\Access\CurrentProduct;
use Vitrin\Markup\Html;
use WP_Comment;
use WP_Error;

// phpcs:disable WordPress.Security.NonceVerification -- WordPress's comment form has no nonce.

/**
 * Our form is posted to `wp-comments-post.php`, so every check of WordPress, WooCommerce and anti-spam plugins applies.
 * This adds the photos, and gives the answer: as JSON to the script, and as a page without it.
 *
 * @internal
 */
final class ReviewSubmission {
	/** WordPress answers these with an empty page. */
	private const SILENT_REFUSALS = [
		'comment_id_not_found',
		'comment_on_trash',
		'comment_on_draft',
		'comment_on_password_protected',
	];

	/** Where the reviewer goes next, unless a plugin says otherwise. */
	private string $destination = '';

	public function __construct( private readonly ReviewForm $form, private readonly PhotoRules $rules ) {}

	public function register(): void {
		if ( isset( $_GET[ ReviewForm::PARAM ] ) && 'wp-comments-post.php' === ( $GLOBALS['pagenow'] ?? '' ) ) {
			add_action( 'wp_loaded', [ $this, 'start' ] );
		}
	}

	public function start(): void {
		( new PhotoUpload( $this->rules, $_FILES ) )->register();

		foreach ( self::SILENT_REFUSALS as $hook ) {
			add_action( $hook, [ $this, 'explain_silence' ], PHP_INT_MAX );
		}
		add_action( 'pre_comment_on_post', [ $this, 'check_rating' ], 11 );
		add_filter( 'comment_post_redirect', [ $this, 'lead_back' ], 0, 2 );
		add_filter( 'comment_post_redirect', [ $this, 'answer_script' ], PHP_INT_MAX, 2 );
		add_filter(
			'wp_die_handler',
			// WordPress's own link back needs JavaScript.
			fn( callable $show ): callable => fn( mixed $message, mixed $title = '', mixed $args = [] ): mixed =>
				$show( $this->with_form( $message ), $title, [ 'back_link' => false ] + wp_parse_args( $args ) ),
			PHP_INT_MAX
		);
	}

	public function explain_silence(): void {
		// PHP drops all the fields of a post that is too large.
		$message = $_POST
			? __( 'This product can no longer be reviewed.', 'vitrin' )
			: $this->rules->refusals()['size'];
		wp_die( esc_html( $message ), '', $_POST ? 403 : 413 );
	}

	/** WooCommerce lets a review through when no star was picked, and drops a rating that is out of range. */
	public function check_rating(): void {
		$allowed = [ '1', '2', '3', '4', '5', ...( wc_review_ratings_required() ? [] : [ '' ] ) ];
		if ( wc_review_ratings_enabled() && ! in_array( $_POST['rating'] ?? '', $allowed, true ) ) {
			wp_die( esc_html__( 'Please give the product from 1 to 5 stars.', 'vitrin' ), '', 400 );
		}
	}

	/** The address holds nothing personal, unlike WordPress's preview of an unapproved comment. */
	public function lead_back( mixed $location, WP_Comment $review ): string {
		$page = remove_query_arg( [ 'unapproved', 'moderation-hash' ], explode( '#', (string) $location )[0] );
		$sent = self::is_held( $review ) ? [ ReviewChoice::SENT => 'held' ] : [
			// No cache has this address yet.
			ReviewChoice::ID   => $review->comment_ID,
			ReviewChoice::SENT => 'published',
		];

		$this->destination = add_query_arg( $sent, $page ) . '#review-sent';
		return $this->destination;
	}

	public function answer_script( mixed $location, WP_Comment $review ): mixed {
		if ( wp_is_json_request() ) {
			$stays = self::is_held( $review ) && $location === $this->destination;
			$next  = wp_validate_redirect( (string) $location, get_comment_link( $review ) );
			wp_send_json( $stays ? [ 'isHeld' => true ] : [ 'url' => $next ] );
		}
		return $location;
	}

	/** Spam gets the same answer as a review that waits, so that its sender learns nothing. */
	private static function is_held( WP_Comment $review ): bool {
		return 'approved' !== wp_get_comment_status( (int) $review->comment_ID );
	}

	/** WordPress's error page, with the form again as she filled it in. */
	private function with_form( mixed $message ): mixed {
		$id      = filter_var( wp_unslash( $_GET[ ReviewForm::PARAM ] ?? 0 ), FILTER_VALIDATE_INT );
		$product = CurrentProduct::find( (int) $id );
		if ( ! $product ) {
			return $message;
		}
		$typed  = wp_unslash( $_POST );
		$from   = is_string( $typed['redirect_to'] ?? null ) ? wp_validate_redirect( $typed['redirect_to'] ) : '';
		$page   = '' === $from ? $product->get_permalink() : $from;
		$reason = $message instanceof WP_Error ? $message->get_error_message() : (string) $message;
		$print  = function () use ( $reason, $product, $page, $typed ): void {
			printf(
				'<h1>%s</h1><div role="alert">%s</div>',
				esc_html__( 'Your review has not been sent', 'vitrin' ),
				wp_kses_post( $reason )
			);
			if ( ! $typed ) {
				echo '<p>' . esc_html__( 'Go back in your browser to return to what you wrote.', 'vitrin' ) . '</p>';
				return;
			}
			if ( PhotoUpload::files_in( $_FILES ) ) {
				echo '<p>' . esc_html__( 'Please choose your photos again.', 'vitrin' ) . '</p>';
			}
			wp_print_styles( [ 'vitrin-controls', 'vitrin-reviews' ] );
			$this->form->render( $product, $page, $typed );
			printf(
				'<p><a href="%s#reviews">%s</a></p>',
				esc_url( $page ),
				esc_html__( 'Back to the reviews', 'vitrin' )
			);
		};

		return CurrentProduct::with( $product, static fn(): string => Html::capture( $print ) );
	}
}
