<?php
/**
 * Both messages of a stock alert, as HTML. `more` is the owner's additional content. A theme overrides it by copying it
 * to `vitrin/stock-alert-email.php`.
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

$color = (string) get_option( 'woocommerce_email_base_color', '#111111' );

do_action( 'woocommerce_email_header', $args['heading'], $args['email'] );
?>
<p style="font-size:16px;line-height:1.5"><?php echo esc_html( $args['intro'] ); ?></p>
<?php if ( $args['image_url'] ) : ?>
	<p><img src="<?php echo esc_url( $args['image_url'] ); ?>" alt="" width="240" style="width:240px;max-width:100%;height:auto;margin:8px 0 0"></p>
<?php endif; ?>
<p style="font-size:18px;font-weight:600"><?php echo esc_html( $args['name'] ); ?></p>
<table role="presentation" cellpadding="0" cellspacing="0" style="margin:0 0 32px">
	<tr>
		<td style="padding:0;background-color:<?php echo esc_attr( $color ); ?>">
			<a href="<?php echo esc_url( $args['url'] ); ?>" style="display:inline-block;padding:14px 28px;font-size:16px;font-weight:600;text-decoration:none;color:<?php echo esc_attr( wc_light_or_dark( $color, '#111111', '#ffffff' ) ); ?>"><?php echo esc_html( $args['button'] ); ?></a>
		</td>
	</tr>
</table>
<?php echo wp_kses_post( wpautop( wptexturize( $args['more'] ) ) ); ?>
<p style="font-size:13px">
	<?php echo esc_html( $args['note'] ); ?>
	<a href="<?php echo esc_url( $args['unsubscribe_url'] ); ?>"><?php esc_html_e( 'Unsubscribe', 'vitrin' ); ?></a>
</p>
<?php
do_action( 'woocommerce_email_footer', $args['email'] );
