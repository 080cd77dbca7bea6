<?php
declare(strict_types=1);

namespace Vitrin\StockAlerts;

use Vitrin\Http\NoCache;
use Vitrin\Languages\Languages;
use Vitrin\Markup\Html;
use Vitrin\Markup\View;
use WP_Error;

// phpcs:disable WordPress.Security.NonceVerification, WordPress.Security.ValidatedSanitizedInput -- A link's token is its proof, and `SignUp` checks the form.

/**
 * The page behind the links in an alert's messages, and behind the form without JavaScript. Only a POST changes
 * anything, since mail scanners follow links. It runs no script, so that no tracker sees the token in its address.
 *
 * @phpstan-type Content array{
 *     title: string,
 *     text?: string,
 *     item?: AlertItem|null,
 *     buttons?: array<string, string>,
 *     unsubscribe_url?: string,
 *     form?: string,
 *     status?: int,
 * }
 *
 * @internal
 */
final class AlertPage {
	public function __construct(
		private readonly Alerts $alerts,
		private readonly SignUp $sign_up,
		private readonly AlertForm $form,
		private readonly AlertJobs $jobs,
	) {}

	public function register(): void {
		// Before any redirect, which would lose a POST. It also works while the shop is "coming soon".
		add_action( 'template_redirect', [ $this, 'serve' ], -1 );
	}

	public function serve(): void {
		if ( ! isset( $_GET[ AlertLinks::PARAM ] ) ) {
			return;
		}
		$page    = $_GET[ AlertLinks::PARAM ];
		$is_post = 'POST' === ( $_SERVER['REQUEST_METHOD'] ?? '' );

		[ $status, $html ] = $this->answer( is_string( $page ) ? $page : '', $is_post ? wp_unslash( $_POST ) : null );
		NoCache::mark();
		status_header( $status );
		header( 'Referrer-Policy: no-referrer' );
		send_frame_options_header();
		echo $html; // phpcs:ignore WordPress.Security.EscapeOutput -- Escaped by its view.
		exit;
	}

	/**
	 * @param array<mixed>|null $posted Null unless the request is a POST.
	 * @return array{int, string} The status and the page.
	 */
	public function answer( string $page, ?array $posted ): array {
		if ( 'new' === $page && null !== $posted ) {
			return self::render( $this->sign_up( $posted ) );
		}
		[ $action, $token ] = explode( '-', "$page-" );

		$found = in_array( $action, [ 'confirm', 'stop' ], true ) ? $this->alerts->with_token( $token ) : [];
		if ( ! $found ) {
			// A mail program that unsubscribes twice must not be told that it failed.
			$status = 'stop' === $action && null !== $posted ? 200 : 404;
			return self::render( null === $found ? self::failure( Alerts::failure() ) : self::ended( $status ) );
		}
		return Languages::in(
			$found[0]->language,
			$found[0]->locale,
			fn(): array => self::render(
				'stop' === $action ? $this->stop( $found[0], $posted ) : $this->confirm( $found[0], null !== $posted )
			)
		);
	}

	/**
	 * @param array<mixed> $fields
	 * @return Content
	 */
	private function sign_up( array $fields ): array {
		$answer  = $this->sign_up->take( $fields );
		$product = $this->sign_up->product( $fields );
		$item    = $product ? new AlertItem( $product ) : null;
		if ( ! $answer instanceof WP_Error ) {
			return compact( 'item' ) + [
				'title' => __( 'Check your inbox', 'vitrin' ),
				'text'  => $answer['message'],
			];
		}
		$page = self::failure( $answer ) + compact( 'item' );
		if ( ! $product || ! $this->form->is_shown( $product ) ) {
			return $page;
		}

		// The form again, with what she typed and the error beside it.
		$choice = SignUp::choice( $product, $fields );
		$texts  = [
			'email' => is_string( $fields['email'] ?? null ) ? wp_check_invalid_utf8( $fields['email'] ) : '',
			'error' => $answer->get_error_message(),
		];
		return [
			'text' => '',
			'form' => Html::capture( fn() => $this->form->render( $product, $choice, $texts ) ),
		] + $page;
	}

	/** @return Content */
	private function confirm( Alert $alert, bool $is_post ): array {
		$item = AlertItem::of( $alert );
		if ( Alert::SENT === $alert->state ) {
			return self::ended( 200 ) + compact( 'item' );
		}
		if ( Alert::WAITING !== $alert->state && ! $is_post ) {
			return compact( 'item' ) + [
				'title'   => __( 'Confirm your alert', 'vitrin' ),
				'text'    => __( 'Confirm, and we will send you one e-mail when this is back.', 'vitrin' ),
				'buttons' => [ 'confirm' => __( 'Confirm the alert', 'vitrin' ) ],
			];
		}
		if ( Alert::WAITING !== $alert->state ) {
			if ( ! $this->alerts->confirm( $alert ) ) {
				return self::failure( Alerts::failure() );
			}
			AlertLimits::reset_confirmations( $alert->email );
			// It may have come back in the meantime.
			$this->jobs->hurry();
		}
		return compact( 'item' ) + [
			'title'           => __( 'Your alert is on', 'vitrin' ),
			'text'            => __( 'We will send you one e-mail when this is back.', 'vitrin' ),
			'unsubscribe_url' => AlertLinks::unsubscribe( $alert->token ),
		];
	}

	/**
	 * @param array<mixed>|null $posted
	 * @return Content
	 */
	private function stop( Alert $alert, ?array $posted ): array {
		$item = AlertItem::of( $alert );
		if ( null === $posted ) {
			$has_choice = Alert::SENT !== $alert->state && count( $this->alerts->of( $alert->email ) ?? [] ) > 1;
			return compact( 'item' ) + [
				'title'   => __( 'Unsubscribe', 'vitrin' ),
				'text'    => __( 'This ends all your stock alerts in this shop, and deletes your address from them.', 'vitrin' ),
				'buttons' => [ 'all' => __( 'Stop all alerts', 'vitrin' ) ]
					+ ( $has_choice ? [ 'one' => __( 'Stop only this one', 'vitrin' ) ] : [] ),
			];
		}
		$is_one = 'one' === ( $posted['button'] ?? '' );
		if ( ! ( $is_one ? $this->alerts->remove( $alert ) : $this->alerts->remove_all( $alert->email ) ) ) {
			return self::failure( Alerts::failure() );
		}
		return [
			'title' => __( 'You are unsubscribed', 'vitrin' ),
			'text'  => $is_one
				? __( 'That alert has ended. Your others go on.', 'vitrin' )
				: __( 'You will get no more stock alerts from this shop.', 'vitrin' ),
		];
	}

	/** @return Content */
	private static function ended( int $status ): array {
		return compact( 'status' ) + [
			'title' => __( 'This alert has ended', 'vitrin' ),
			'text'  => __( 'It has been sent, stopped or left too long. You can ask for a new one on the product’s page.', 'vitrin' ),
		];
	}

	/** @return Content */
	private static function failure( WP_Error $error ): array {
		return [
			'title'  => __( 'That did not work', 'vitrin' ),
			'text'   => $error->get_error_message(),
			'status' => (int) $error->get_error_data()['status'],
		];
	}

	/**
	 * @param Content $content
	 * @return array{int, string}
	 */
	private static function render( array $content ): array {
		$args = $content + [
			'text'            => '',
			'item'            => null,
			'buttons'         => [],
			'unsubscribe_url' => '',
			'form'            => '',
		];
		return [
			$content['status'] ?? 200,
			Html::capture( static fn() => ( new View( 'stock-alert-page' ) )->render( $args ) ),
		];
	}
}
