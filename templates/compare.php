<?php
/**
 * Products side by side. A theme overrides it by copying it to `vitrin/compare.php`.
 *
 * @version 1
 *
 * @var array{comparison: Vitrin\Compare\Comparison, notes: list<string>} $args
 */

declare(strict_types=1);

use Vitrin\Languages\Languages;
use Vitrin\Markup\Icon;

defined( 'ABSPATH' ) || exit;

$comparison = $args['comparison'];
$columns    = $comparison->columns;

// phpcs:disable WordPress.Security.EscapeOutput -- Pictures, cells and buttons are finished HTML. All else is escaped here.
?>
<?php foreach ( $args['notes'] as $note ) : ?>
	<p class="vitrin-compare__note"><?php echo esc_html( $note ); ?></p>
<?php endforeach; ?>

<?php if ( ! $columns ) : ?>
	<div class="vitrin-compare__empty">
		<p><?php esc_html_e( 'There is nothing to compare yet. Press Compare on a product to add it here.', 'vitrin' ); ?></p>
		<a class="vitrin-button wp-element-button" href="<?php echo esc_url( wc_get_page_permalink( 'shop' ) ); ?>"><?php esc_html_e( 'See all products', 'vitrin' ); ?></a>
	</div>
	<?php return; ?>
<?php endif; ?>

<?php if ( $comparison->has_differences() ) : ?>
	<label class="vitrin-compare__only"><input type="checkbox" role="switch"> <?php esc_html_e( 'Only differences', 'vitrin' ); ?></label>
<?php elseif ( count( $columns ) > 1 ) : ?>
	<p class="vitrin-compare__note"><?php esc_html_e( 'These products do not differ in anything that is listed here.', 'vitrin' ); ?></p>
<?php endif; ?>

<div class="vitrin-compare__scroller" role="region" aria-label="<?php esc_attr_e( 'Comparison', 'vitrin' ); ?>" tabindex="0">
	<?php // On a phone the rows are grids, and Safari then needs the roles to keep it a table. ?>
	<table class="vitrin-compare__table" role="table" style="--vitrin-compared:<?php echo count( $columns ); ?>">
		<thead role="rowgroup">
			<tr class="vitrin-compare__pictures" role="row">
				<td role="cell"></td>
				<?php foreach ( $columns as $column ) : ?>
					<td role="cell">
						<div class="vitrin-card">
							<a class="vitrin-card__picture" href="<?php echo esc_url( $column['url'] ); ?>" tabindex="-1" aria-hidden="true"><?php echo $column['image']; ?></a>
							<?php /* translators: %s: a product's name. */ ?>
							<a class="vitrin-compare__remove" href="<?php echo esc_url( $comparison->url( without: $column['id'] ) ); ?>" rel="nofollow" data-vitrin-action="compare:remove" data-id="<?php echo (int) $column['id']; ?>" aria-label="<?php echo esc_attr( sprintf( __( 'Remove %s', 'vitrin' ), Languages::text( $column['name'] ) ) ); ?>"><?php Icon::render( 'close' ); ?></a>
						</div>
					</td>
				<?php endforeach; ?>
			</tr>
			<tr class="vitrin-compare__names" role="row">
				<td role="cell"></td>
				<?php foreach ( $columns as $column ) : ?>
					<th scope="col" role="columnheader"><a href="<?php echo esc_url( $column['url'] ); ?>"><?php echo esc_html( $column['name'] ); ?></a></th>
				<?php endforeach; ?>
			</tr>
		</thead>
		<tbody role="rowgroup">
			<?php foreach ( $comparison->rows as $row ) : ?>
				<tr class="vitrin-compare__row vitrin-compare__row--<?php echo $row['differs'] ? 'differs' : 'same'; ?>" role="row">
					<th scope="row" role="rowheader">
						<span class="vitrin-compare__label">
							<span><?php echo esc_html( $row['label'] ); ?></span>
							<?php if ( $row['differs'] ) : ?>
								<span class="vitrin-compare__mark"><?php echo esc_html_x( 'Differs', 'a mark on a row of a comparison', 'vitrin' ); ?></span>
							<?php endif; ?>
						</span>
					</th>
					<?php foreach ( $row['cells'] as $cell ) : ?>
						<td role="cell">
							<?php if ( '' === $cell ) : ?>
								<span aria-hidden="true">–</span><span class="vitrin-hidden"><?php esc_html_e( 'Not stated', 'vitrin' ); ?></span>
							<?php else : ?>
								<?php echo $cell; ?>
							<?php endif; ?>
						</td>
					<?php endforeach; ?>
				</tr>
			<?php endforeach; ?>
			<?php if ( array_filter( array_column( $columns, 'button' ) ) ) : ?>
				<tr class="vitrin-compare__buttons" role="row">
					<td role="cell"></td>
					<?php foreach ( $columns as $column ) : ?>
						<td role="cell">
							<?php // By here the heads of the columns may be out of sight. ?>
							<span class="vitrin-compare__again" aria-hidden="true"><?php echo esc_html( $column['name'] ); ?></span>
							<div class="vitrin-card"><div class="vitrin-compare__button"><?php echo $column['button']; ?></div></div>
						</td>
					<?php endforeach; ?>
				</tr>
			<?php endif; ?>
		</tbody>
	</table>
</div>

<?php if ( $comparison->has_share ) : ?>
	<details class="vitrin-compare__share">
		<summary class="vitrin-button vitrin-button--outline"><?php echo esc_html_x( 'Share', 'a button', 'vitrin' ); ?></summary>
		<div>
			<input class="vitrin-input" readonly value="<?php echo esc_url( $comparison->url() ); ?>" aria-label="<?php esc_attr_e( 'Link to this comparison', 'vitrin' ); ?>">
			<button type="button" class="vitrin-button wp-element-button" data-vitrin-action="compare:copy"><?php esc_html_e( 'Copy link', 'vitrin' ); ?></button>
		</div>
	</details>
<?php endif; ?>

<?php if ( $comparison->suggestions ) : ?>
	<div class="vitrin-compare__suggestions">
		<h2><?php esc_html_e( 'Compare with', 'vitrin' ); ?></h2>
		<ul role="list">
			<?php foreach ( $comparison->suggestions as $suggestion ) : ?>
				<li>
					<a href="<?php echo esc_url( $comparison->url( with: $suggestion['id'] ) ); ?>" rel="nofollow" data-vitrin-action="compare:add" data-id="<?php echo (int) $suggestion['id']; ?>">
						<span aria-hidden="true"><?php echo $suggestion['image']; ?></span>
						<span><span class="vitrin-hidden"><?php esc_html_e( 'Compare with', 'vitrin' ); ?> </span><?php echo esc_html( $suggestion['name'] ); ?></span>
						<?php Icon::render( 'plus' ); ?>
					</a>
				</li>
			<?php endforeach; ?>
		</ul>
	</div>
<?php endif; ?>
