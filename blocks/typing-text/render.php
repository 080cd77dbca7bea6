<?php
declare(strict_types=1);

use Vitrin\Blocks\BlockAttributes;
use Vitrin\Campaign\CampaignSchedule;
use Vitrin\Languages\Languages;
use Vitrin\Markup\Html;
use Vitrin\Markup\Icon;

defined( 'ABSPATH' ) || exit;

/**
 * @var WP_Block                    $block
 * @var array<string, mixed>        $attributes
 * @var Vitrin\Assets\FeatureLoader $loader
 */
$settings = new BlockAttributes( $attributes );
$phrases  = $settings->lines( 'phrases', 50 );
$before   = $settings->text( 'before' );
$after    = $settings->text( 'after' );
$schedule = $phrases || '' !== $before . $after ? CampaignSchedule::admit( $block, $loader ) : null;
if ( ! $schedule ) {
	return;
}
$level   = $settings->number( 'level', 2, 0, 6 );
$element = $level ? "h$level" : 'p';
$props   = [
	'phrases'    => Languages::texts( $phrases ),
	'typeSpeed'  => $settings->number( 'typeSpeed', 50, 10, 1000 ),
	'backSpeed'  => $settings->number( 'backSpeed', 20, 10, 1000 ),
	'startDelay' => $settings->number( 'startDelay', 1000, 0, 20000 ),
	'backDelay'  => $settings->number( 'backDelay', 1000, 0, 20000 ),
	'loop'       => $settings->flag( 'loop', true ),
	'cursor'     => $settings->flag( 'cursor', true ),
];

// A size set on the block has to beat the theme's size for headings.
$inherits = array_filter(
	[
		'size'   => ! empty( $attributes['fontSize'] ) || ! empty( $attributes['style']['typography']['fontSize'] ),
		'family' => ! empty( $attributes['fontFamily'] ),
		'weight' => ! empty( $attributes['style']['typography']['fontWeight'] ),
	]
);

$schedule->open_wrapper( $loader );
?>
	<div class="vitrin-typing">
		<<?php echo tag_escape( $element ); ?> class="vitrin-typing__text" style="<?php echo esc_attr( implode( ';', array_map( static fn( string $name ): string => "font-$name:inherit", array_keys( $inherits ) ) ) ); ?>">
			<?php
			echo esc_html( $before ) . ' ';
			if ( $phrases ) {
				$loader->need( 'typing-text' );
				// A screen reader gets every phrase, once. The slot is as large as the longest, so nothing moves.
				// WordPress would swap the emoji that a device lacks for images, in text that React owns.
				printf(
					'<span class="vitrin-hidden">%s</span><span class="vitrin-typing__slot wp-exclude-emoji" aria-hidden="true">',
					'<bdi>' . implode( '</bdi>, <bdi>', array_map( 'esc_html', $phrases ) ) . '</bdi>' // phpcs:ignore WordPress.Security.EscapeOutput -- Each is escaped.
				);
				foreach ( $props['phrases'] as $phrase ) {
					printf( '<span data-phrase="%s"></span>', esc_attr( $phrase ) );
				}
				echo '<span data-vitrin="typing-text" data-vitrin-when="visible alone"';
				Html::props( $props );
				printf( '>%s</span></span>', esc_html( $phrases[0] ) );
			}
			echo ( preg_match( '/^[.,!?:;]/', $after ) ? '' : ' ' ) . esc_html( $after );
			?>
		</<?php echo tag_escape( $element ); ?>>
		<?php if ( $phrases ) : ?>
			<button type="button" class="vitrin-icon-button vitrin-pause" data-vitrin-action="typing-text:pause" aria-pressed="false" aria-label="<?php esc_attr_e( 'Pause the typing', 'vitrin' ); ?>"><?php Icon::render( 'pause' ); ?><?php Icon::render( 'play' ); ?></button>
		<?php endif; ?>
	</div>
</div>
