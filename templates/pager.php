<?php
/**
 * A list with its paging controls. A theme overrides it by copying it to `vitrin/pager.php`.
 *
 * @version 1
 *
 * @var array{pager: Vitrin\Lists\Pager, items: callable(): void} $args
 */

declare(strict_types=1);

use Vitrin\Markup\Icon;

defined( 'ABSPATH' ) || exit;

$pager    = $args['pager'];
$shown    = $pager->page;
$has_next = $shown->number < $shown->last();
?>
<?php if ( $pager->loads_more() && $shown->number > 1 ) : ?>
	<div class="vitrin-pager-before">
		<a class="vitrin-button vitrin-button--outline no-prefetch" href="<?php echo esc_url( $pager->link( $shown->number - 1 ) ); ?>" data-vitrin-action="pager:previous"><?php esc_html_e( 'Show previous', 'vitrin' ); ?></a>
	</div>
<?php endif; ?>

<?php $args['items'](); ?>

<?php if ( 'none' !== $pager->mode && $shown->last() > 1 ) : ?>
	<div class="vitrin-pager vitrin-pager--<?php echo esc_attr( $pager->mode ); ?>"<?php echo $pager->loads_more() ? ' data-vitrin="pager"' : ''; ?><?php echo 'scroll' === $pager->mode ? ' data-vitrin-when="visible alone"' : ''; ?>>
		<p class="vitrin-pager__progress" style="--vitrin-progress:<?php echo (int) ( 100 * $shown->reached() / $shown->total ); ?>%">
			<?php /* translators: 1: how many of a list's items have been shown. 2: how many it has. */ ?>
			<?php echo esc_html( sprintf( __( '%1$s of %2$s', 'vitrin' ), number_format_i18n( $shown->reached() ), number_format_i18n( $shown->total ) ) ); ?>
		</p>

		<?php if ( $pager->loads_more() && $has_next ) : ?>
			<a class="vitrin-button vitrin-button--outline vitrin-pager__more no-prefetch" href="<?php echo esc_url( $pager->link( $shown->number + 1 ) ); ?>" data-vitrin-action="pager:next"><?php esc_html_e( 'Load more', 'vitrin' ); ?></a>
		<?php endif; ?>

		<nav class="vitrin-pager__links" aria-label="<?php echo esc_attr_x( 'Pages', 'the pages of a list', 'vitrin' ); ?>">
			<?php if ( $shown->number > 1 ) : ?>
				<a class="vitrin-pager__back" rel="prev" href="<?php echo esc_url( $pager->link( $shown->number - 1 ) ); ?>" aria-label="<?php esc_attr_e( 'Previous page', 'vitrin' ); ?>"><?php Icon::render( 'arrow' ); ?></a>
			<?php endif; ?>
			<?php foreach ( $pager->numbers() as $number ) : ?>
				<?php if ( $number ) : ?>
					<?php /* translators: %d: a page's number. */ ?>
					<a href="<?php echo esc_url( $pager->link( $number ) ); ?>" aria-label="<?php echo esc_attr( sprintf( __( 'Page %d', 'vitrin' ), $number ) ); ?>"<?php echo $number === $shown->number ? ' aria-current="page"' : ''; ?>><?php echo (int) $number; ?></a>
				<?php else : ?>
					<span aria-hidden="true">…</span>
				<?php endif; ?>
			<?php endforeach; ?>
			<?php if ( $has_next ) : ?>
				<a rel="next" href="<?php echo esc_url( $pager->link( $shown->number + 1 ) ); ?>" aria-label="<?php esc_attr_e( 'Next page', 'vitrin' ); ?>"><?php Icon::render( 'arrow' ); ?></a>
			<?php endif; ?>
		</nav>
	</div>
<?php endif; ?>
