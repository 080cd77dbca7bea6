<?php
declare(strict_types=1);

namespace Vitrin\StockAlerts;

use PHPMailer\PHPMailer\PHPMailer;
use Vitrin\Languages\Languages;
use Vitrin\Markup\Html;
use Vitrin\Markup\View;
use WC_Email;

/**
 * What the two messages of an alert have in common. The owner edits them under WooCommerce → Settings → Emails.
 *
 * @phpstan-type Wording array{intro: string, button: string, url: string, note: string}
 *
 * @internal
 */
abstract class AlertEmail extends WC_Email {
	private const OWNERS_TEXTS = [ 'subject', 'heading', 'additional_content' ];

	/** Both are null in a preview. */
	private ?Alert $alert    = null;
	private ?AlertItem $item = null;

	public function __construct() {
		$this->customer_email = true;
		$this->placeholders   = [ '{product_name}' => __( 'Linen shirt, Medium', 'vitrin' ) ];
		// WooCommerce makes its e-mails in many requests, and a missing option would cost each of them a query.
		if ( false === get_option( $this->get_option_key() ) ) {
			add_option( $this->get_option_key(), [], '', true );
		}
		parent::__construct();
		// After WooCommerce has saved them, at 10.
		add_action( "woocommerce_update_options_email_$this->id", [ $this, 'offer_for_translation' ], 11 );
	}

	/** @return Wording */
	abstract protected function wording( string $token, string $product_url ): array;

	/** @return list<string> What the owner has written in its settings. */
	public function owners_texts(): array {
		return array_values( array_filter( wp_array_slice_assoc( $this->settings, self::OWNERS_TEXTS ) ) );
	}

	public function offer_for_translation(): void {
		Languages::of_texts()?->offer( $this->owners_texts() );
	}

	/**
	 * WooCommerce would keep the first default that it is given, and so send everyone the first shopper's language.
	 *
	 * @param string $key
	 * @param mixed  $empty_value
	 */
	public function get_option( $key, $empty_value = null ): mixed {
		if ( ! in_array( $key, self::OWNERS_TEXTS, true ) ) {
			return parent::get_option( $key, $empty_value );
		}
		$text = parent::get_option( $key );

		return match ( true ) {
			! is_string( $text ) || '' === $text => $empty_value ?? '',
			null === $this->alert => $text,
			default => Languages::of_posts()?->string( $text ) ?? Languages::text( $text ),
		};
	}

	/** @return bool False if it was refused. */
	public function send_for( Alert $alert, AlertItem $item ): bool {
		$sample = $this->placeholders;

		$this->alert     = $alert;
		$this->item      = $item;
		$this->object    = $item->product;
		$this->recipient = $alert->email;
		// It goes into the owner's HTML. WooCommerce decodes a subject.
		$this->placeholders['{product_name}'] = htmlspecialchars( $item->name(), ENT_NOQUOTES );

		$link    = AlertLinks::unsubscribe( $alert->token );
		$restore = null;
		$prepare = static function ( PHPMailer $mailer ) use ( $alert, $link, &$restore ): void {
			$restore = MailHeaders::prepare( $mailer, $alert, $link );
		};
		// After a plugin has chosen how mail is sent.
		add_action( 'phpmailer_init', $prepare, PHP_INT_MAX );
		try {
			return false !== $this->send(
				$this->get_recipient(),
				$this->get_subject(),
				$this->get_content(),
				$this->get_headers() . MailHeaders::of_list( $link ),
				$this->get_attachments()
			);
		} finally {
			remove_action( 'phpmailer_init', $prepare, PHP_INT_MAX );
			$restore && $restore();
			[ $this->alert, $this->item, $this->placeholders, $this->sending ] = [ null, null, $sample, false ];
		}
	}

	public function get_content_html(): string {
		return $this->content( 'stock-alert-email' );
	}

	public function get_content_plain(): string {
		return $this->content( 'stock-alert-email-plain' );
	}

	private function content( string $view ): string {
		$token = $this->alert->token ?? 'preview';
		$args  = $this->wording( $token, $this->item?->url() ?? Languages::home_url() ) + [
			'email'           => $this,
			'heading'         => $this->get_heading(),
			'name'            => $this->item?->name() ?? $this->placeholders['{product_name}'],
			'image_url'       => $this->item?->image_url() ?? wc_placeholder_img_src( 'woocommerce_single' ),
			'more'            => $this->get_additional_content(),
			'unsubscribe_url' => AlertLinks::unsubscribe( $token ),
		];
		return Html::capture( static fn() => ( new View( $view ) )->render( $args ) );
	}
}
