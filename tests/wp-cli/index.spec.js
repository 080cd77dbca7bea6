import { expect, refused, said, test } from './support';

test( 'the help lists the commands and their options', async ( { wp } ) => {
	expect( await wp( 'help vitrin' ) ).toEqual(
		said( /search +Manages[^]*settings +Moves[^]*setup +Applies/ )
	);
	const help = await wp( 'help vitrin settings import' );
	expect( help ).toEqual( said( /import <file> \[--dry-run\]/ ) );
	expect( help.out ).not.toContain( '@param' );
} );

test( 'the commands of 0.1.0 rebuild the index and report on it', async ( {
	shop,
	wp,
} ) => {
	await shop.php(
		`Vitrin\\Plugin::subject( Vitrin\\Indexing\\IndexingSubject::class )->jobs->start_over();`
	);
	expect( await wp( 'vitrin search status --field=status' ) ).toEqual(
		said( 'building\n' )
	);
	expect( await wp( 'vitrin search rebuild --resume' ) ).toEqual(
		said( /Success: Indexed \d{3} products\.\n$/ )
	);

	const generation = () =>
		shop.php( `return get_option( 'vitrin_catalog' )['text'];` );
	const before = await generation();
	expect( await wp( 'vitrin search rebuild --quiet' ) ).toEqual( said( '' ) );
	expect( await generation() ).toBeGreaterThan( before );

	const { out } = await wp( 'vitrin search status --format=json' );
	const { products, ...rest } = JSON.parse( out );
	expect( rest ).toEqual( { status: 'ready', done: 0, total: 0 } );
	expect( await wp( 'vitrin search status' ) ).toEqual(
		said( `Serving ${ products } products.\n` )
	);
} );

test( 'without WooCommerce the commands say what needs it', async ( {
	shop,
	wp,
} ) => {
	const { out: whole } = await wp( 'vitrin settings export' );
	await shop.options( { active_plugins: [ 'vitrin/plugin.php' ] } );

	expect( await wp( 'vitrin search rebuild' ) ).toEqual(
		refused( 'Error: This needs WooCommerce.\n' )
	);
	expect( await wp( 'vitrin setup apply shop' ) ).toEqual(
		refused( 'Error: Shop: This needs WooCommerce.\n' )
	);
	expect( await wp( 'vitrin settings import -', whole ) ).toEqual(
		refused( /badges: This needs WooCommerce.*--only=settings/ )
	);
	expect(
		await wp( 'vitrin settings import - --only=settings', whole )
	).toEqual( said( 'Success: There is nothing to change.\n' ) );
} );
