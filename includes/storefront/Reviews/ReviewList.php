<?php
declare(strict_types=1);

namespace Vitrin\Reviews;

use Vitrin\Markup\Html;
use Vitrin\Markup\View;
use Vitrin\Product\StandInCallbacks;
use WP_Comment;

/**
 * Prints a page of reviews. The view fires WooCommerce's review hooks, on which our stars, name and text stand in for
 * WooCommerce's.
 *
 * @internal
 */
final class ReviewList {
	/**
	 * @param list<int>                    $ids
	 * @param array<int, list<WP_Comment>> $replies By review.
	 */
	public function __construct(
		private readonly array $ids,
		private readonly array $replies,
		private readonly bool $shows_photos,
	) {}

	/** @param int $count The number of ratings behind an average, or 0 for one review's. */
	public static function print_stars( float $rating, int $count = 0 ): void {
		$html = sprintf(
			'<span class="vitrin-stars" role="img" style="--vitrin-rating:%s" aria-label="%s"></span>',
			esc_attr( (string) $rating ),
			/* translators: %s: an average rating, such as 4.5. */
			esc_attr( sprintf( __( 'Rated %s out of 5', 'vitrin' ), number_format_i18n( $rating, $count ? 1 : 0 ) ) )
		);
		// phpcs:ignore WordPress.Security.EscapeOutput, WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own.
		echo apply_filters( 'woocommerce_product_get_rating_html', $html, $rating, $count );
	}

	public function render(): void {
		if ( ! $this->ids ) {
			return;
		}
		$print = $this->print_all( ... );
		foreach ( [
			// An avatar is a request to Gravatar for each review, and mostly the same grey figure.
			'before'              => [ 'woocommerce_review_display_gravatar' => '__return_null' ],
			'before_comment_meta' => [ 'woocommerce_review_display_rating' => self::rating( ... ) ],
			'meta'                => [ 'woocommerce_review_display_meta' => self::meta( ... ) ],
			'comment_text'        => [ 'woocommerce_review_display_comment_text' => self::text( ... ) ],
		] as $place => $ours ) {
			$print = static fn() => StandInCallbacks::swap(
				"woocommerce_review_$place",
				static fn( string $name ): ?callable => $ours[ $name ] ?? null,
				$print
			);
		}
		$print();
	}

	private function print_all(): void {
		$view   = new View( 'review' );
		$photos = $this->shows_photos ? ReviewPhotos::published( $this->ids ) : [];
		$outer  = $GLOBALS['comment'] ?? null;
		$print  = function ( WP_Comment $comment ) use ( $view, $photos, &$print ): void {
			$id      = (int) $comment->comment_ID;
			$replies = $this->replies[ $id ] ?? [];

			// phpcs:ignore WordPress.WP.GlobalVariablesOverride -- Plugins on the hooks read it. It is restored.
			$GLOBALS['comment'] = $comment;
			$view->render(
				[
					'comment' => $comment,
					'photos'  => $photos[ $id ] ?? [],
					'replies' => $replies ? static fn() => array_map( $print, $replies ) : null,
				]
			);
		};

		echo '<ol class="vitrin-reviews__list">';
		array_map( $print, array_filter( array_map( 'get_comment', $this->ids ) ) );
		echo '</ol>';
		$GLOBALS['comment'] = $outer; // phpcs:ignore WordPress.WP.GlobalVariablesOverride -- Restores it.
	}

	private static function rating( WP_Comment $comment ): void {
		$rating = (int) get_comment_meta( (int) $comment->comment_ID, 'rating', true );
		if ( $rating > 0 && ! $comment->comment_parent && wc_review_ratings_enabled() ) {
			self::print_stars( min( 5, $rating ) );
		}
	}

	private static function meta( WP_Comment $comment ): void {
		$is_shops    = $comment->comment_parent
			&& $comment->user_id
			&& user_can( (int) $comment->user_id, 'edit_comment', (int) $comment->comment_ID );
		$is_verified = ! $comment->comment_parent
			&& BuyerStatement::marks_buyers()
			&& wc_review_is_from_verified_owner( (int) $comment->comment_ID );
		$name        = $is_shops
			/* translators: %s: the shop's name. */
			? sprintf( __( 'Reply from %s', 'vitrin' ), get_bloginfo( 'name' ) )
			: get_comment_author( $comment );

		self::print_typed(
			sprintf(
				'<p class="vitrin-review__meta"><bdi class="vitrin-review__author">%s</bdi> %s <time datetime="%s">%s</time></p>',
				esc_html( $name ),
				$is_verified
					? '<span class="vitrin-review__verified">' . esc_html__( 'Verified buyer', 'vitrin' ) . '</span>'
					: '',
				esc_attr( (string) get_comment_date( 'c', $comment ) ),
				esc_html( (string) get_comment_date( wc_date_format(), $comment ) )
			)
		);
	}

	private static function text( WP_Comment $comment ): void {
		echo '<div class="vitrin-review__text" dir="auto">';
		self::print_typed( Html::capture( static fn() => comment_text( $comment ) ) );
		echo '</div>';
	}

	/** WordPress runs a page's shortcodes after its blocks, and must not run one that a reviewer has typed. */
	private static function print_typed( string $html ): void {
		echo str_replace( '[', '&#x5B;', $html ); // phpcs:ignore WordPress.Security.EscapeOutput -- Safe already.
	}
}
