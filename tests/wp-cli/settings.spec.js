import { existsSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, refused, said, test } from './support';

// tests/php/SettingsTransferTest.php has the many ways for a file to be wrong.

const CARD =
	'<!-- wp:vitrin/card-title /--><!-- wp:html --><svg viewBox="0 0 1 1"><path d="M0 0"/></svg><!-- /wp:html -->';

const file = ( sections ) => JSON.stringify( { vitrin: '0.1.0', ...sections } );

const stored = ( shop ) =>
	shop.php(
		`return array_map( 'get_option', [ 'vitrin_settings', 'vitrin_card', 'vitrin_badges', 'vitrin_search_rules', 'vitrin_perishable_categories' ] );`
	);

test( 'an export has no secret, and is imported where the products have other IDs', async ( {
	shop,
	wp,
} ) => {
	await shop.php(
		`update_option( 'vitrin_settings', [ 'review_statement' => 'Vi frågar köparen <först>' ] + get_option( 'vitrin_settings' ) );
		update_option( 'vitrin_card', $input, true );
		update_option( 'vitrin_badges', [ [ 'text' => 'Nyhet', 'products' => [ id_of( 'milk-bottle' ) ] ] ], true );
		update_option( 'vitrin_opensearch', [ '', 'shop', 'hunter2' ], true );`,
		CARD
	);
	expect( await wp( 'vitrin settings export shop.json' ) ).toEqual(
		said( 'Success: Exported to shop.json.\n' )
	);
	const exported = readFileSync( join( shop.folder, 'shop.json' ), 'utf8' );
	expect( exported ).not.toContain( 'hunter2' );

	const id = await shop.php(
		`array_map( 'delete_option', [ 'vitrin_settings', 'vitrin_card', 'vitrin_badges' ] );
		change_product( id_of( 'milk-bottle' ), [ 'sku' => 'retired' ] );
		return make_product( [ 'sku' => 'milk-bottle' ] );`
	);
	// As Windows PowerShell's `>` saves it.
	writeFileSync(
		join( shop.folder, 'windows.json' ),
		`\uFEFF${ exported.replaceAll( '\n', '\r\n' ) }`,
		'utf16le'
	);
	expect( await wp( 'vitrin settings import windows.json' ) ).toEqual(
		said( /review_statement\t""\t"Vi frågar[^]*Success: The file is imp/ )
	);

	const [ , card, [ badge ] ] = await stored( shop );
	expect( [ card, badge.products ] ).toEqual( [ CARD, [ id ] ] );
	expect( await wp( 'vitrin settings export --quiet' ) ).toEqual(
		said( exported )
	);
} );

test( 'a dry run has no effect, and an import has those of the settings screen', async ( {
	shop,
	wp,
} ) => {
	shop.ownMustUsePlugins();
	shop.plugin(
		`add_action( 'vitrin_purge_pages', fn() => touch( DB_DIR . 'purged' ) );`
	);
	const effects = () =>
		[ 'mu-plugins/vitrin-early-search.php', 'purged' ].map( ( name ) =>
			existsSync( join( shop.folder, name ) )
		);
	const input = file( {
		settings: { search_early: true, number_fields: [ '_depth' ] },
		badges: [ { text: 'Soon', startsAt: '2099-01-01' } ],
	} );
	const before = await stored( shop );

	const trial = await wp(
		'vitrin settings import - --dry-run --format=json',
		input
	);
	expect( JSON.parse( trial.out ) ).toMatchObject( [
		{ name: 'number_fields', to: [ '_depth' ] },
		{ name: 'search_early', from: false, to: true },
		{ name: 'badges', to: [ { text: 'Soon' } ] },
	] );
	expect( await stored( shop ) ).toEqual( before );
	expect( effects() ).toEqual( [ false, false ] );

	await shop.php(
		`Vitrin\\Plugin::subject( Vitrin\\Indexing\\IndexingSubject::class )->state->change( [ 'swept_at' => 1 ] );`
	);
	expect(
		await wp( 'vitrin settings import - --format=count', input )
	).toEqual( said( '3' ) );
	expect( effects() ).toEqual( [ true, true ] );
	expect(
		await shop.php(
			`$index = get_option( 'vitrin_catalog' );
			return [ $index['sweep'] || $index['swept_at'] > 1, as_has_scheduled_action( 'vitrin_badge_turned' ) ];`
		)
	).toEqual( [ true, true ] );
} );

test( 'a damaged or newer file changes nothing, and says why', async ( {
	shop,
	wp,
} ) => {
	const good = { settings: { cart_icon: 'link' }, card: CARD };
	const before = await stored( shop );
	writeFileSync( join( shop.folder, 'huge.json' ), '' );
	truncateSync( join( shop.folder, 'huge.json' ), 2 ** 31 );

	for ( const [ name, input, why ] of [
		[ '-', file( good ).slice( 0, -9 ), /not valid JSON/ ],
		[
			'-',
			file( { ...good, vitrin: '99.0.0' } ),
			/99\.0\.0, which is new/,
		],
		[
			'-',
			file( { ...good, badges: [ { text: ' ' } ] } ),
			'Error: Nothing was imported.\nbadges[0]: A badge needs a text.\n',
		],
		[ 'huge.json', '', /larger than the limit of 8 MB/ ],
		[ 'absent.json', '', /“absent\.json” does not exist/ ],
	] ) {
		expect( await wp( `vitrin settings import ${ name }`, input ) ).toEqual(
			refused( why )
		);
	}
	expect( await stored( shop ) ).toEqual( before );

	expect( await wp( 'vitrin settings export absent/shop.json' ) ).toEqual(
		refused( /cannot be written/ )
	);
} );
