<?php
declare(strict_types=1);

namespace Vitrin\Demo;

use Vitrin\Content\Portfolio;
use Vitrin\Plugin;
use Vitrin\Settings\SettingsSubject;

/** The demo's blog and portfolio. */
final class Journal {
	/** Title, category, photo, and the photo's height at a width of 900. */
	private const STORIES = [
		[ 'A week in the hills', 'Places', 'girls-in-the-hills', 700 ],
		[ 'How to wash wool', 'Care', 'man-person-winter', 1200 ],
		[ 'The potter’s shelf', 'Makers', 'white-vase', 1100 ],
		[ 'Light in a small room', 'Places', 'table-wood-house', 900 ],
		[ 'Glass, blown by mouth', 'Makers', 'sun-glass', 1200 ],
		[ 'Keeping cut branches', 'Care', 'plant-white', 700 ],
		[ 'By bicycle to the sea', 'Places', 'orange-wall', 900 ],
	];

	public static function create( Photos $photos ): void {
		( new Portfolio( Plugin::subject( SettingsSubject::class )->values ) )->register_types();
		wp_delete_post( 1, true );

		$terms = new Terms();
		foreach ( self::STORIES as $age => [ $title, $category, $photo, $height ] ) {
			$image = $photos->photo( $photo, [ 0.5, 0.5, 1.0 ], 900, $height );

			foreach ( array_combine(
				[ 'post', Portfolio::TYPE ],
				[ 'category', Portfolio::TAXONOMY ]
			) as $type => $taxonomy ) {
				$id = wp_insert_post(
					[
						'post_type'    => $type,
						'post_title'   => $title,
						'post_content' => '<!-- wp:paragraph --><p>Notes from the studio, on the places, people and habits behind the things that we make.</p><!-- /wp:paragraph -->',
						'post_status'  => 'publish',
						'post_date'    => gmdate( 'Y-m-d H:i:s', time() - ( 2 + 9 * $age ) * DAY_IN_SECONDS ),
						'meta_input'   => [ '_thumbnail_id' => $image ],
					]
				);
				wp_set_object_terms( $id, $terms->get( $taxonomy, $category )->term_id, $taxonomy );
			}
		}
	}
}
