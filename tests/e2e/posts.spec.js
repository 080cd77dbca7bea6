import { block, expect, expectAccessible, test } from './support';
import { more } from './support/archive';

const titles = ( page ) => page.locator( '.vitrin-post__title' );

for ( const inherit of [ false, true ] ) {
	test( `a sticky post and a new one cause no repeat and no gap, ${ inherit ? 'in an archive' : 'on a page' }`, async ( {
		page,
		shop,
	} ) => {
		const list = block( 'post-list', {
			inherit,
			perPage: 3,
			paging: 'button',
		} );
		const all = await shop.php(
			`update_option( 'posts_per_page', 3 );
			$posts = get_posts( [ 'numberposts' => -1 ] );
			stick_post( $posts[4]->ID );
			wp_set_object_terms( wp_insert_post( wp_slash( [ 'post_type' => 'wp_template', 'post_name' => 'home', 'post_status' => 'publish', 'post_content' => $input ] ) ), 'twentytwentyfive', 'wp_theme' );
			update_option( 'page_for_posts', get_page_by_path( 'journal' )->ID );
			return array_column( $posts, 'post_title' );`,
			list
		);
		await page.goto( inherit ? '/journal/' : await shop.page( list ) );
		await shop.php(
			`wp_insert_post( [ 'post_title' => 'Just now', 'post_status' => 'publish' ] );`
		);

		await more( page ).click();
		await expect( titles( page ) ).toHaveCount( 5 );
		await more( page ).click();
		await expect( titles( page ) ).toHaveText( all );
		await expect( more( page ) ).toHaveCount( 0 );
	} );
}

test( 'category buttons cover what has not been loaded, and their address opens the same list', async ( {
	page,
	shop,
} ) => {
	await page.goto(
		await shop.page(
			block( 'post-list', {
				perPage: 2,
				paging: 'button',
				showFilters: true,
			} )
		)
	);
	await page.getByRole( 'link', { name: 'Makers' } ).click();
	await expect( titles( page ) ).toHaveText( [
		'The potter’s shelf',
		'Glass, blown by mouth',
	] );
	await expect( page.getByRole( 'link', { name: 'Makers' } ) ).toBeFocused();

	await page.getByRole( 'link', { name: 'Places' } ).click();
	await expect( titles( page ).first() ).toHaveText( 'A week in the hills' );
	await page.reload();
	await more( page ).click();
	await expect( titles( page ) ).toHaveText( [
		'A week in the hills',
		'Light in a small room',
		'By bicycle to the sea',
	] );
	await expectAccessible( page, 'main' );
} );

test( 'the portfolio has its archive and single pages, and yields to another plugin’s', async ( {
	page,
	shop,
} ) => {
	await page.goto( '/portfolio/' );
	const all = await titles( page ).allInnerTexts();
	await page.getByRole( 'link', { name: 'Care' } ).click();
	await expect( titles( page ) ).toHaveCount( 2 );
	await page.goBack();
	await expect( titles( page ) ).toHaveText( all );
	await expect(
		page.locator( '.vitrin-post-filters [aria-current=true]' )
	).toHaveText( 'All' );
	await page.goForward();
	await expect( titles( page ) ).toHaveCount( 2 );
	await titles( page ).first().getByRole( 'link' ).click();
	await expect( page.getByRole( 'heading', { level: 1 } ) ).toHaveText(
		'How to wash wool'
	);
	await page.getByRole( 'link', { name: 'Care', exact: true } ).click();
	await expect( titles( page ) ).toHaveCount( 2 );

	shop.plugin(
		`add_action( 'init', fn() => register_post_type( 'portfolio', [ 'label' => 'Theirs' ] ) );`
	);
	expect(
		await shop.php( `return get_post_type_object( 'portfolio' )->label;` )
	).toBe( 'Theirs' );
} );

test( 'Goya’s actions give further pages and their end texts, and nothing private', async ( {
	page,
	shop,
} ) => {
	await shop.php(
		`update_option( 'posts_per_page', 5 );
		foreach ( [ 'post', 'portfolio' ] as $type ) { foreach ( [ [ 'post_status' => 'draft' ], [ 'post_status' => 'private' ], [ 'post_status' => 'publish', 'post_password' => 'x' ] ] as $more ) {
			wp_insert_post( $more + [ 'post_type' => $type, 'post_title' => 'Secret' ] );
		} }`
	);
	const ask = async ( action, form ) => {
		const text = await (
			await page.request.post( '/wp-admin/admin-ajax.php', {
				form: { action: `goya_${ action }_ajax`, ...form },
			} )
		).text();
		expect( text ).not.toMatch( /Secret|<script/ );
		return text.match( /<li class="vitrin-post/g )?.length ?? text;
	};

	expect( [
		await ask( 'blog', { page: 2, blog_style: '"><script>' } ),
		await ask( 'blog', { page: 3 } ),
		await ask( 'blog', { 'page[]': 2 } ),
		await ask( 'portfolio', { page: 2, count: 2, category: 'places' } ),
		await ask( 'portfolio', {
			page: 1,
			count: 1e9,
			post_type: 'product',
			post_status: 'any',
		} ),
		await ask( 'portfolio', { page: 1, keyword: 'Secret' } ),
		await ask( 'portfolio', { page: 1, category: 'none' } ),
	] ).toEqual( [
		2,
		'No More Posts',
		'No $args array created',
		1,
		7,
		'No More Posts',
		'No More Posts',
	] );

	const shapes = [];
	for ( const shape of [
		{ aspect: 'square' },
		{ aspect: '16:9' },
		{ aspect: 'square', masonry: 'true' },
		{ aspect: '1;color:red', masonry: 'false' },
	] ) {
		const reply = await page.request.post( '/wp-admin/admin-ajax.php', {
			form: { action: 'goya_portfolio_ajax', page: 1, ...shape },
		} );
		shapes.push(
			( await reply.text() ).match( /--vitrin-image-ratio:(.*?);/ )?.[ 1 ]
		);
	}
	expect( shapes ).toEqual( [ '1/1', '16/9', 'auto', undefined ] );
} );
