<?php
declare(strict_types=1);

use Vitrin\Markup\Html;
use Vitrin\Markup\Icon;

defined( 'ABSPATH' ) || exit;

/**
 * @var WP_Block                    $block
 * @var Vitrin\Assets\FeatureLoader $loader
 * @var Vitrin\Account\LoginPopup   $login_popup
 */
$face = static function ( string $label ) use ( $block ): void {
	Icon::render( 'person' );
	printf(
		'<span%s>%s</span>',
		( new Vitrin\Blocks\BlockAttributes( $block->attributes ) )->flag( 'showLabel' )
			? ''
			: ' class="vitrin-hidden"',
		esc_html( $label )
	);
};
?>
<div <?php echo wp_kses_data( get_block_wrapper_attributes() ); ?>>
	<?php if ( is_user_logged_in() ) : ?>
		<?php $loader->need( 'account' ); ?>
		<details class="vitrin-account" data-vitrin="account">
			<summary class="vitrin-account__button"><?php $face( __( 'Your account', 'vitrin' ) ); ?></summary>
			<ul class="no-prefetch" role="list">
				<?php foreach ( wc_get_account_menu_items() as $endpoint => $label ) : ?>
					<li><a href="<?php echo esc_url( wc_get_account_endpoint_url( $endpoint ) ); ?>"><?php echo esc_html( $label ); ?></a></li>
				<?php endforeach; ?>
			</ul>
		</details>
	<?php else : ?>
		<a class="vitrin-account__button no-prefetch" href="<?php echo esc_url( wc_get_page_permalink( 'myaccount' ) ); ?>"<?php Html::attributes( $login_popup->offer() ); ?>><?php $face( __( 'Log in', 'vitrin' ) ); ?></a>
	<?php endif; ?>
</div>
