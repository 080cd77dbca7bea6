<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use PHPUnit\Framework\TestCase;
use Vitrin\Product\ProductVideo;

final class VideoTest extends TestCase {
	private const YOUTUBE = 'https://www.youtube-nocookie.com/embed/abcDEF123_-?autoplay=1&rel=0';
	private const VIMEO   = 'https://player.vimeo.com/video/123456?autoplay=1&dnt=1';

	public function test_reads_every_usual_spelling() {
		$spellings = [
			self::YOUTUBE               => [
				'https://www.youtube.com/watch?v=abcDEF123_-',
				' youtube.com/watch?feature=share&amp;v=abcDEF123_- ',
				'https://youtu.be/abcDEF123_-?si=x',
				'HTTP://M.YouTube.com/shorts/abcDEF123_-/',
				'//www.youtube-nocookie.com/embed/abcDEF123_-',
				'https://www.youtube.com/live/abcDEF123_-',
				'https://music.youtube.com/watch?v=abcDEF123_-&list=PL1',
				'<iframe width="560" src="https://www.youtube.com/embed/abcDEF123_-"></iframe>',
			],
			self::YOUTUBE . '&start=90' => [
				'https://youtu.be/abcDEF123_-?t=90',
				'https://www.youtube.com/watch?v=abcDEF123_-#t=1m30s',
			],
			self::VIMEO                 => [
				'vimeo.com/123456',
				'https://player.vimeo.com/video/123456',
				'https://vimeo.com/channels/staffpicks/123456?share=copy',
				'https://vimeo.com/groups/7/videos/123456',
				'https://vimeo.com/showcase/99/video/123456',
				'https://vimeo.com/manage/videos/123456',
			],
			self::VIMEO . '&h=ab12'     => [
				'https://vimeo.com/123456/ab12',
				'https://player.vimeo.com/video/123456?h=ab12',
			],
		];
		foreach ( $spellings as $player => $links ) {
			foreach ( $links as $link ) {
				$video = ProductVideo::parse( $link );
				$this->assertSame( $player, $video?->player_url, $link );
				$this->assertEquals( $video, ProductVideo::parse( $video->page_url ), "What is stored for $link" );
			}
		}
	}

	public function test_refuses_anything_else() {
		foreach ( [
			'',
			'hello',
			'javascript:alert(1)',
			'https://youtube.com.example.com/watch?v=abcDEF123_-',
			'https://www.youtube.com/watch?v=short',
			'https://www.youtube.com/watch?v[]=1',
			'https://www.youtube.com/@channel',
			'https://www.youtube.com/embed/videoseries?list=PL1',
			'https://vimeo.com/showcase/99',
			'https://vimeo.com/about',
		] as $text ) {
			$this->assertNull( ProductVideo::parse( $text ), $text );
		}
	}
}
