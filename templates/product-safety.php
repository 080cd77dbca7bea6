<?php
/**
 * A product's safety information. A theme overrides it by copying it to `vitrin/product-safety.php`. The lines of the
 * manufacturer and the responsible person are HTML, and the rest is text.
 *
 * @version 1
 *
 * @var array{
 *     warnings: list<string>,
 *     manufacturer: list<string>,
 *     responsible: list<string>,
 *     identity: array<string, string>,
 *     documents: list<array{title: string, url: string, format: string}>,
 * } $args
 */

declare(strict_types=1);

defined( 'ABSPATH' ) || exit;

$parties = [
	__( 'Manufacturer', 'vitrin' )                 => $args['manufacturer'],
	__( 'Responsible person in the EU', 'vitrin' ) => $args['responsible'],
];
?>
<dl class="vitrin-safety">
	<?php if ( $args['warnings'] ) : ?>
		<div class="vitrin-safety__warnings">
			<dt><?php esc_html_e( 'Warnings', 'vitrin' ); ?></dt>
			<?php foreach ( $args['warnings'] as $warning ) : ?>
				<dd><?php echo esc_html( $warning ); ?></dd>
			<?php endforeach; ?>
		</div>
	<?php endif; ?>

	<?php foreach ( array_filter( $parties ) as $label => $lines ) : ?>
		<div>
			<dt><?php echo esc_html( $label ); ?></dt>
			<dd><bdi><?php echo implode( '</bdi><br> <bdi>', $lines ); // phpcs:ignore WordPress.Security.EscapeOutput -- Escaped by Party. ?></bdi></dd>
		</div>
	<?php endforeach; ?>

	<?php if ( $args['identity'] ) : ?>
		<div>
			<dt><?php esc_html_e( 'Product', 'vitrin' ); ?></dt>
			<?php foreach ( $args['identity'] as $label => $value ) : ?>
				<dd><?php echo '' === $label ? '' : '<span>' . esc_html( $label ) . '</span>: '; ?><bdi><?php echo esc_html( $value ); ?></bdi></dd>
			<?php endforeach; ?>
		</div>
	<?php endif; ?>

	<?php if ( $args['documents'] ) : ?>
		<div>
			<dt><?php esc_html_e( 'Documents', 'vitrin' ); ?></dt>
			<?php foreach ( $args['documents'] as $document ) : ?>
				<dd><a href="<?php echo esc_url( $document['url'] ); ?>"><bdi><?php echo esc_html( $document['title'] ); ?></bdi> <?php echo esc_html( '' === $document['format'] ? '' : "({$document['format']})" ); ?></a></dd>
			<?php endforeach; ?>
		</div>
	<?php endif; ?>
</dl>
