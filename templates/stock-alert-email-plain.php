<?php
/**
 * Both messages of a stock alert, as plain text. A theme overrides it by copying it to
 * `vitrin/stock-alert-email-plain.php`.
 *
 * @version 1
 *
 * @var array{
 *     email: WC_Email,
 *     heading: string,
 *     intro: string,
 *     name: string,
 *     image_url: string,
 *     button: string,
 *     url: string,
 *     more: string,
 *     note: string,
 *     unsubscribe_url: string,
 * } $args
 */

declare(strict_types=1);

defined( 'ABSPATH' ) || exit;

// WooCommerce strips the tags from this and then decodes it, but drops the apostrophe that esc_html() would write.
$text = static fn( string $text ): string => htmlspecialchars( $text, ENT_NOQUOTES, double_encode: false );

$footer = get_option( 'woocommerce_email_footer_text' );
$footer = apply_filters( 'woocommerce_email_footer_text', $footer, $args['email'] );

$paragraphs = [
	$text( $args['heading'] ),
	$text( $args['intro'] ),
	$text( $args['name'] ),
	$text( "{$args['button']}:\n{$args['url']}" ),
	wp_strip_all_tags( $args['more'] ),
	$text( $args['note'] ),
	$text( __( 'Unsubscribe', 'vitrin' ) . ":\n{$args['unsubscribe_url']}" ),
	wp_strip_all_tags( (string) $footer ),
];
echo implode( "\n\n", array_filter( $paragraphs ) ); // phpcs:ignore WordPress.Security.EscapeOutput -- Plain text.
