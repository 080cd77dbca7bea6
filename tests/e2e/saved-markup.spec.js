import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from './support';

// A release's files are never edited. A change to what a block saves adds `<block>.2.html`.
const FOLDER = 'tests/fixtures/blocks';
const FIXTURES = Object.fromEntries(
	readdirSync( FOLDER ).map( ( file ) => [
		file,
		readFileSync( `${ FOLDER }/${ file }`, 'utf8' ),
	] )
);

/** What the editor would lose or refuse in each piece of markup. */
const faultsIn = ( page, markup, { isStrict } ) =>
	page.evaluate(
		( [ pieces, strict ] ) => {
			const compare = ( saved, opened ) => {
				const named = saved.filter( ( { blockName } ) => blockName );
				return named.flatMap(
					( { blockName, attrs, innerBlocks }, at ) => {
						const block = opened[ at ];
						if ( block?.name !== blockName || ! block.isValid ) {
							return `${ blockName } does not open`;
						}
						const lost = Object.keys( strict ? attrs : {} ).filter(
							( key ) =>
								JSON.stringify( attrs[ key ] ) !==
								JSON.stringify( block.attributes[ key ] )
						);
						return [
							...lost.map(
								( key ) => `${ blockName } loses ${ key }`
							),
							...compare( innerBlocks, block.innerBlocks ),
						];
					}
				);
			};
			return Object.entries( pieces ).flatMap( ( [ name, html ] ) =>
				compare(
					wp.blockSerializationDefaultParser.parse( html ),
					// Saved again first, to see that nothing goes missing on the way out either.
					wp.blocks.parse(
						strict
							? wp.blocks.serialize( wp.blocks.parse( html ) )
							: html
					)
				).map( ( fault ) => `${ name }: ${ fault }` )
			);
		},
		[ markup, isStrict ]
	);

test( 'the saved markup of every block opens whole, on the page and in the editor, and so does every pattern', async ( {
	admin,
	editor,
	page,
	shop,
	shopper,
} ) => {
	test.slow();
	for ( const name of readdirSync( 'blocks' ) ) {
		const saved = Object.entries( FIXTURES )
			.filter( ( [ file ] ) => file.startsWith( `${ name }.` ) )
			.join();
		const { attributes } = JSON.parse(
			readFileSync( `blocks/${ name }/block.json` )
		);
		expect(
			Object.keys( attributes ).filter(
				( key ) => ! saved.includes( `"${ key }":` )
			),
			`Attributes of ${ name } without a fixture`
		).toEqual( [] );
	}

	const { markup, blank, patterns } = await shop.php(
		`$GLOBALS['post'] = get_post( id_of( 'straw-sun-hat' ) );
		change_product( id_of( 'straw-sun-hat' ), [ 'date_on_sale_to' => time() + 9999 ] );
		change_product( id_of( 'stairwell-print' ), [ 'manage_stock' => false, 'stock_status' => 'outofstock' ] );
		$markup = preg_replace_callback( '/"\\{\\{(?:([\\w-]+):)?([\\w-]+)\\}\\}"/', fn( $mark ) => $mark[1] ? get_term_by( 'slug', $mark[2], $mark[1] )->term_id : id_of( $mark[2] ), $input );
		return [
			'markup'   => $markup,
			'blank'    => array_keys( array_filter( $markup, fn( $html, $file ) => ! str_contains( do_blocks( $html ), 'vitrin-' . strtok( $file, '.' ) ), ARRAY_FILTER_USE_BOTH ) ),
			'patterns' => array_column( array_filter( WP_Block_Patterns_Registry::get_instance()->get_all_registered(), fn( $pattern ) => str_starts_with( $pattern['name'], 'vitrin/' ) ), 'content', 'name' ),
		];`,
		FIXTURES
	);
	// It needs a language or currency plugin.
	expect( blank ).toEqual( [ 'locale-switcher.1.html' ] );

	// A new shop has no pictures to lend.
	const pictureless = await shop.php(
		`add_filter( 'post_thumbnail_id', '__return_zero' );
		return array_map( Vitrin\\Patterns\\PatternLibrary::content( ... ), [ 'hero-split', 'hero-cover' ] );`
	);

	await shopper.logIn();
	await admin.visitSiteEditor( {
		postType: 'wp_template',
		postId: 'twentytwentyfive//single-product',
		canvas: 'edit',
	} );
	await expect( editor.canvas.locator( '.vitrin-form' ) ).toBeVisible();
	expect( await faultsIn( page, markup, { isStrict: true } ) ).toEqual( [] );
	expect(
		await faultsIn(
			page,
			{ ...patterns, ...pictureless },
			{ isStrict: false }
		)
	).toEqual( [] );
	expect(
		await page.evaluate(
			async () =>
				(
					await wp.data.resolveSelect( 'core' ).getBlockPatterns()
				).filter( ( { categories } ) =>
					categories?.includes( 'vitrin' )
				).length
		)
	).toBeGreaterThanOrEqual( 12 );

	// Each block draws itself and its inspector from what was saved.
	await editor.setContent( Object.values( markup ).join( '' ) );
	await editor.openDocumentSettingsSidebar();
	const inspector = page.locator( '.block-editor-block-inspector' );
	for ( const { clientId, name } of await page.evaluate( () =>
		wp.data.select( 'core/block-editor' ).getBlocks()
	) ) {
		await page.evaluate(
			( id ) => wp.data.dispatch( 'core/block-editor' ).selectBlock( id ),
			clientId
		);
		await expect(
			inspector
				.locator(
					'.components-panel__body.is-opened :is(input, select)'
				)
				.first(),
			name
		).toBeAttached();
	}
	await expect( editor.canvas.locator( '.block-editor-warning' ) ).toHaveText(
		[]
	);
} );
