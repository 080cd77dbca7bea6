<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use RuntimeException;
use Vitrin\Plugin;
use Vitrin\Reviews\PhotoEncoder;
use Vitrin\Reviews\ReviewPhotos;
use Vitrin\Reviews\ReviewsSubject;
use WP_Error;

require_once __DIR__ . '/../support/reviews.php';

// phpcs:disable WordPress.WP.GlobalVariablesOverride, WordPress.Security, WordPress.WP.AlternativeFunctions -- It plays the web server.

final class ReviewSubmissionTest extends ShopTestCase {
	private $id;
	private $files = [];

	protected function setUp(): void {
		parent::setUp();
		$this->id = make_product();
		update_option( 'comment_moderation', '0' );
		update_option( 'comment_previously_approved', '0' );
		update_option( 'woocommerce_review_rating_required', 'yes' );
		update_option(
			'vitrin_settings',
			[
				'review_photos'      => true,
				'review_photo_count' => 2,
				'review_photo_size'  => 1,
			]
		);
		add_filter( 'pre_wp_mail', '__return_true' );
		add_filter( 'wp_die_handler', fn() => fn( $message ) => throw new RuntimeException( $message ) );
		$_SERVER['REMOTE_ADDR'] = '127.0.0.1';
	}

	protected function tearDown(): void {
		wp_delete_post( $this->id, true );
		array_map( 'unlink', $this->files );
		[ $_GET, $_POST, $_FILES ] = [ [], [], [] ];
		parent::tearDown();
	}

	private function file( $bytes ) {
		$this->files[] = tempnam( sys_get_temp_dir(), 'photo' );
		file_put_contents( end( $this->files ), $bytes );
		return end( $this->files );
	}

	/** Does what wp-comments-post.php does, and gives the review or the page of the refusal. */
	private function send( $fields = [], $photos = [] ) {
		$_GET   = [ 'vitrin-review' => (string) $this->id ];
		$_POST  = wp_slash(
			array_filter(
				$fields + [
					'comment_post_ID' => (string) $this->id,
					'author'          => 'Test reviewer',
					'email'           => 'reviewer@example.com',
					'comment'         => 'Warm',
					'rating'          => '4',
				],
				fn( $value ) => null !== $value
			)
		);
		$_FILES = [
			'vitrin-photos' => [
				'name'     => array_map( fn( $index ) => "<$index>.jpg", array_keys( $photos ) ),
				'tmp_name' => array_map( $this->file( ... ), $photos ),
				'error'    => array_fill( 0, count( $photos ), UPLOAD_ERR_OK ),
			],
		];

		$hooks = array_map( fn( $hook ) => clone $hook, $GLOBALS['wp_filter'] );
		Plugin::subject( ReviewsSubject::class )->submission->start();
		try {
			$review = wp_handle_comment_submission( wp_unslash( $_POST ) );
			return $review instanceof WP_Error ? wp_die( $review->get_error_message() ) : $review;
		} catch ( RuntimeException $refusal ) {
			return $refusal->getMessage();
		} finally {
			$GLOBALS['wp_filter'] = $hooks;
		}
	}

	private function refusal( ...$args ) {
		$page = $this->send( ...$args );
		$this->assertIsString( $page );
		return $this->texts( $page, '//*[@role="alert"]' )[0];
	}

	/** How many photos are held in the database, listed by the media route, and files in the uploads folder. */
	private function stored() {
		global $wpdb;

		return [
			(int) $wpdb->get_var( "SELECT COUNT(*) FROM $wpdb->options WHERE option_name LIKE 'vitrin_review_photo%'" ),
			count( $this->rest( 'GET', '/wp/v2/media', null, [ 'parent' => $this->id ] )->get_data() ),
			count( preg_grep( '/\d+x\d+\.jpg$/', glob( wp_upload_dir()['path'] . '/review-*' ), PREG_GREP_INVERT ) ),
		];
	}

	public function test_a_review_is_woocommerces_own() {
		$review = $this->send();

		$this->assertSame( [ 'review', '1' ], [ $review->comment_type, $review->comment_approved ] );
		$this->assertSame( '4.00', wc_get_product( $this->id )->get_average_rating() );
	}

	/** @requires extension gd */
	public function test_wordpress_woocommerce_and_plugins_may_refuse_it() {
		foreach ( [ null, '', '0', '6', '2.5', [ '4' ] ] as $rating ) {
			$this->assertStringContainsString( '1 to 5 stars', $this->refusal( compact( 'rating' ) ) );
		}
		$this->assertStringContainsString( 'valid email', $this->refusal( [ 'email' => 'no' ] ) );
		$this->assertStringContainsString( 'no longer', $this->refusal( [ 'comment_post_ID' => '99999999' ] ) );

		update_option( 'woocommerce_review_rating_required', 'no' );
		update_option( 'disallowed_keys', 'casino' );
		$spam = $this->send(
			[
				'comment' => 'A casino',
				'rating'  => null,
			],
			[ make_jpeg() ]
		);
		$this->assertSame( 'trash', $spam->comment_approved );
		$this->assertStringContainsString( 'too quickly', $this->refusal() );

		add_filter( 'preprocess_comment', fn() => wp_die( 'A robot' ) );
		$this->assertSame( 'A robot', $this->refusal() );
		update_option( 'woocommerce_review_rating_verification_required', 'yes' );
		$this->assertStringContainsString( 'have purchased', $this->refusal() );
	}

	public function test_the_refusal_has_the_form_as_she_filled_it_in() {
		add_action( 'comment_form', fn() => print '<input name="height"><input type="hidden" name="token" value="new">' );
		$text = "It's \\ 100% </textarea><b>\"warm\" &amp; dry";
		$page = $this->send(
			[
				'comment'     => $text,
				'email'       => 'no"',
				'height'      => '170',
				'token'       => 'used',
				'redirect_to' => '/page/?a=%20',
			]
		);

		$this->assertSame( [ $text ], $this->texts( $page, '//textarea[@name="comment"]' ) );
		$this->assertSame(
			[ '4', 'Test reviewer', 'no"', (string) $this->id, '0', '/page/?a=%20', '170', 'new' ],
			$this->texts( $page, '//input[@checked or not(@type="radio" or @type="checkbox")]/@value' )
		);
	}

	/** @requires extension gd */
	public function test_photos_past_a_limit_are_refused_with_that_limit_and_nothing_is_kept() {
		$huge = "\x89PNG\r\n\x1A\n" . pack( 'N', 13 ) . 'IHDR' . pack( 'NNC5', 6000, 5000, 8, 2, 0, 0, 0 ) . 'crc!';
		$gif  = 'GIF89a' . pack( 'vvC3', 1, 1, 0, 0, 0 );
		foreach ( [
			[ array_fill( 0, 3, make_jpeg() ), 'A review can have at most 2 photos.' ],
			[ [ make_jpeg(), make_jpeg() . str_repeat( '0', MB_IN_BYTES ) ], '<1>.jpg: A photo can be at most 1 MB.' ],
			[ [ $huge ], '25 megapixels' ],
			[ [ '<svg xmlns="http://www.w3.org/2000/svg"/>' ], 'JPEG, PNG or WebP' ],
			[ [ $gif ], 'JPEG, PNG or WebP' ],
			[ [ '' ], 'JPEG, PNG or WebP' ],
			[ [ str_replace( pack( 'NN', 6000, 5000 ), pack( 'NN', 60, 50 ), $huge ) ], 'could not be read' ],
		] as [ $photos, $expected ] ) {
			$this->assertStringContainsString( $expected, $this->refusal( [], $photos ) );
		}
		update_option( 'vitrin_settings', [] );
		$this->assertStringContainsString( 'no longer take photos', $this->refusal( [], [ make_jpeg() ] ) );

		$this->assertSame( [], get_comments( [ 'post_id' => $this->id ] ) );
		$this->assertSame( 0, $this->stored()[0] );
	}

	/** @requires extension gd */
	public function test_a_photo_is_upright_and_has_nothing_but_its_pixels() {
		$this->assertSame( 'SECRET', exif_read_data( $this->file( make_jpeg() ) )['GPSMapDatum'] );

		// Where each orientation puts the red quarter, in quarters of the width and the height.
		$corners = [
			1 => [ 1, 1 ],
			[ 3, 1 ],
			[ 3, 3 ],
			[ 1, 3 ],
			[ 1, 1 ],
			[ 3, 1 ],
			[ 3, 3 ],
			[ 1, 3 ],
		];
		foreach ( $corners as $orientation => [ $x, $y ] ) {
			$jpeg  = PhotoEncoder::encode( $this->file( make_jpeg( $orientation, 2000, 1000 ) ) );
			$image = imagecreatefromstring( $jpeg );
			$size  = [ imagesx( $image ), imagesy( $image ) ];

			$this->assertDoesNotMatchRegularExpression( '/SECRET|Exif|xmp/', $jpeg );
			$this->assertSame( $orientation < 5 ? [ 1600, 800 ] : [ 800, 1600 ], $size );
			$this->assertGreaterThan( 0xF00000, imagecolorat( $image, $x * $size[0] >> 2, $y * $size[1] >> 2 ) );
		}

		$clear = imagecreatetruecolor( 20, 20 );
		imagealphablending( $clear, false );
		imagesavealpha( $clear, true );
		imagefilledrectangle( $clear, 0, 0, 20, 20, 0x7F000000 );
		foreach ( [ 'imagepng', 'imagewebp' ] as $save ) {
			$save( $clear, $this->file( '' ) );
			$image = imagecreatefromstring( PhotoEncoder::encode( end( $this->files ) ) );
			$this->assertSame( 0xFFFFFF, imagecolorat( $image, 10, 10 ), $save );
		}
	}

	/** @requires extension gd */
	public function test_photos_are_public_only_while_their_review_is_approved() {
		$files  = $this->stored()[2];
		$review = $this->send( [], [ make_jpeg(), make_jpeg( 6 ) ] );
		$id     = (int) $review->comment_ID;
		$shown  = fn() => count( $this->texts( $this->block( 'reviews', [ 'productId' => $this->id ] ), '//img' ) );

		$this->assertSame( '0', $review->comment_approved );
		$this->assertSame( [ 2, 0, $files ], $this->stored() );

		foreach ( [ 'wp_doing_cron', 'wp_is_rest_endpoint' ] as $unattended ) {
			add_filter( $unattended, '__return_true' );
			wp_set_comment_status( $id, 'approve' );
			remove_filter( $unattended, '__return_true' );
			$this->assertSame( [ 'unapproved', 0 ], [ wp_get_comment_status( $id ), $shown() ], $unattended );
		}

		foreach ( [ 'hold', 'spam', 'trash' ] as $status ) {
			wp_set_comment_status( $id, 'approve' );
			$this->assertSame( [ 0, 2, $files + 2, 2 ], [ ...$this->stored(), $shown() ] );
			wp_set_comment_status( $id, $status );
			$this->assertSame( [ 2, 0, $files, 0 ], [ ...$this->stored(), $shown() ] );
		}

		wp_set_comment_status( $id, 'approve' );
		wp_delete_attachment( ReviewPhotos::of( $id )[0], true );
		$this->assertSame( 1, $shown() );
		wp_delete_comment( $id, true );
		$this->assertSame( [ 0, 0, $files ], $this->stored() );
	}

	/** @requires extension gd */
	public function test_a_photo_that_cannot_be_published_is_not_lost() {
		$id = (int) $this->send( [], [ make_jpeg() ] )->comment_ID;
		add_filter( 'wp_upload_bits', fn() => 'The disk is full' );
		wp_set_comment_status( $id, 'approve' );

		$this->assertSame( [ 1, 0 ], array_slice( $this->stored(), 0, 2 ) );
	}

	/** @requires extension gd */
	public function test_a_photo_that_is_kept_on_another_server_is_unlisted_but_not_lost() {
		$id = (int) $this->send( [], [ make_jpeg() ] )->comment_ID;
		wp_set_comment_status( $id, 'approve' );
		$offload = fn() => 'https://files.example.com/photo.jpg';
		add_filter( 'get_attached_file', $offload );

		wp_set_comment_status( $id, 'hold' );
		$this->assertSame( 0, $this->stored()[1] );
		wp_set_comment_status( $id, 'approve' );
		remove_filter( 'get_attached_file', $offload );
		$this->assertSame( 1, $this->stored()[1] );
	}

	/** @requires extension gd */
	public function test_the_exporter_lists_her_photos_and_the_eraser_deletes_them() {
		$files = $this->stored()[2];
		$ids   = [];
		foreach ( [ 'Her@example.com', 'her@example.com', 'other@example.com' ] as $email ) {
			$ids[] = make_review(
				$this->id,
				5,
				[
					'comment_author_email' => $email,
					'comment_approved'     => 0,
				]
			);
			ReviewPhotos::hold( end( $ids ), [ make_jpeg() ] );
		}
		wp_set_comment_status( $ids[0], 'approve' );
		wp_trash_comment( $ids[1] );

		$export = apply_filters( 'wp_privacy_personal_data_exporters', [] )['vitrin-review-photos']['callback'];
		$this->assertCount( 2, $export( 'her@example.com', 1 )['data'] );

		foreach ( apply_filters( 'wp_privacy_personal_data_erasers', [] ) as $eraser ) {
			$this->assertTrue( $eraser['callback']( 'her@example.com', 1 )['done'] );
		}
		$this->assertSame( [ 1, 0, $files ], $this->stored() );
	}
}
