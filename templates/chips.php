<?php
/**
 * The active filters. A theme overrides it by copying it to `vitrin/chips.php`.
 *
 * @version 1
 *
 * @var array{listing: Vitrin\Archive\Listing} $args
 */

declare(strict_types=1);

use Vitrin\Archive\Chips;
use Vitrin\Markup\Icon;

defined( 'ABSPATH' ) || exit;

$listing = $args['listing'];
$chips   = Chips::of( $listing );
?>
<?php if ( $chips ) : ?>
	<ul class="vitrin-chips" role="list" aria-label="<?php esc_attr_e( 'Active filters', 'vitrin' ); ?>">
		<?php foreach ( $chips as $chip ) : ?>
			<?php /* translators: %s: a filter's value, such as Red. */ ?>
			<li><a class="vitrin-chip" rel="nofollow" href="<?php echo esc_url( $chip['url'] ); ?>" aria-label="<?php echo esc_attr( sprintf( __( 'Remove filter: %s', 'vitrin' ), $chip['label'] ) ); ?>" data-vitrin-action="browse:follow"><?php echo esc_html( $chip['label'] ); ?><?php Icon::render( 'close' ); ?></a></li>
		<?php endforeach; ?>
		<li><a class="vitrin-text-button" rel="nofollow" href="<?php echo esc_url( $listing->unfiltered()->url() ); ?>" data-vitrin-action="browse:follow"><?php esc_html_e( 'Clear all', 'vitrin' ); ?></a></li>
	</ul>
<?php endif; ?>
