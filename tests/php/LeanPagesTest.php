<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\LeanPages\PrintedPage;
use Vitrin\LeanPages\SiteFile;
use Vitrin\LeanPages\SplitStylesheet;

final class LeanPagesTest extends ShopTestCase {
	public function test_a_stylesheet_keeps_only_the_selectors_that_shared_names_can_match() {
		$sheet = new SplitStylesheet(
			'@charset "UTF-8";/* {x} */:root{--a:1}.a img,.a .b .c,#d .a{top:0}.a:not(.e,.f) a[href$=".pdf"]{top:1px}'
			. '@media print{.a{top:2px}.g{top:3px}}@media screen{.b{top:4px}}@keyframes h{50.5%{top:0}}',
			[ '.a' ]
		);

		$this->assertSame(
			':root{--a:1}.a img{top:0}.a:not(.e,.f) a[href$=".pdf"]{top:1px}'
			. '@media print{.a{top:2px}}@keyframes h{50.5%{top:0}}',
			$sheet->rules
		);
		$this->assertSame( [ '.b', '#d', '.g' ], $sheet->other_names() );
	}

	public function test_a_stylesheet_that_is_not_a_plain_list_of_rules_is_not_split() {
		$unusual = [ '@import "a.css";.a{top:0}', '.a{top:0', '.a{content:"}"}', '@media print{x;.a{top:0}}' ];

		foreach ( $unusual as $css ) {
			$this->assertNull( ( new SplitStylesheet( $css, [ '.a' ] ) )->rules, $css );
		}
	}

	public function test_names_are_found_however_they_are_written_but_not_in_scripts() {
		$page = PrintedPage::read(
			"<p CLASS = 'a\n\tb'><p class=c id=\"d\" data-class=\"e\"><script>'<p class=\"f\">'</script>"
		);

		$this->assertSame(
			[ '.a', '.b', '.c', '#d', null, null, null ],
			array_map( fn( $name ) => $page->first_of( [ $name ] ), [ '.a', '.b', '.c', '#d', '.d', '.e', '.f' ] )
		);
	}

	public function test_a_script_of_megabytes_is_read_whole() {
		$code = str_repeat( 'a<b;', 500000 ) . 'jQuery';

		$page = PrintedPage::read( "<script>$code</script>" );

		$this->assertSame( strlen( $code ), strlen( $page->scripts[0]->code() ) );
	}

	public function test_only_the_sites_own_scripts_and_styles_are_read() {
		$path = '/wp-includes/js/comment-reply.min.js';

		foreach ( [ $path, site_url( "$path?ver=1" ), strstr( site_url( $path ), '//' ) ] as $url ) {
			$this->assertStringContainsString( 'addComment', SiteFile::read( $url ), $url );
		}
		$others = [ "https://example.com$path", '/wp-load.php', "/wp-admin/%2e%2e$path", '/none.js', '/a%00.js' ];
		foreach ( $others as $url ) {
			$this->assertNull( SiteFile::read( $url ), $url );
		}
	}

	public function test_our_styles_take_no_room_from_others_inline_styles_and_a_limit_of_0_stands() {
		$queue             = wp_styles()->queue;
		wp_styles()->queue = [ 'vitrin-list', 'vitrin-controls' ];
		$ours              = array_map(
			fn( $name ) => filesize( \Vitrin\DIR . "/build/$name.css" ),
			[ 'list', 'controls', 'base' ]
		);

		$limits            = array_map(
			fn( $limit ) => apply_filters( 'styles_inline_size_limit', $limit ),
			[ 100, 0 ]
		);
		wp_styles()->queue = $queue;

		$this->assertSame( [ 100 + array_sum( $ours ), 0 ], $limits );
	}
}
