import { expect, test } from './support';

test( 'the editor hints at what shoppers will not see, and saves a campaign that opens again', async ( {
	admin,
	editor,
	page,
	shopper,
} ) => {
	await shopper.logIn();
	await admin.createNewPost();
	const words = [
		{ name: 'core/paragraph', attributes: { content: 'Words' } },
	];
	for ( const [ name, attributes, hint, innerBlocks = [] ] of [
		[
			'campaign-bar',
			{ startsAt: '2037-02-01T00:00:00', endsAt: '2037-01-01T00:00:00' },
			'It ends before it starts',
			words,
		],
		[
			'popup',
			{ endsAt: '2037-02-30T00:00:00' },
			'That date does not exist',
			words,
		],
		[ 'typing-text', {}, 'Add the phrases to type' ],
		[ 'counter', { startsAt: '2037-02-01' }, 'It has not started' ],
		[
			'menu',
			{},
			'The mega panel of “Gone” has lost its menu item',
			[
				{
					name: 'vitrin/mega-panel',
					attributes: { item: 'Gone' },
					innerBlocks: words,
				},
			],
		],
		[ 'lowest-price', {}, 'Lowest price in the 30 days' ],
		[ 'countdown', {}, 'Choose when it ends' ],
	] ) {
		await editor.insertBlock( {
			name: `vitrin/${ name }`,
			attributes,
			innerBlocks,
		} );
		await page.evaluate( () =>
			wp.data.dispatch( 'core/block-editor' ).clearSelectedBlock()
		);
		await expect(
			editor.canvas.locator( `[data-type="vitrin/${ name }"]` )
		).toContainText( hint );
	}

	const counter = editor.canvas.locator( '[data-type="vitrin/counter"]' );
	await editor.selectBlocks( counter );
	await editor.openDocumentSettingsSidebar();
	const starts = page.getByLabel( 'Starts', { exact: true } );
	await starts.fill( '2037-02-31' );
	await starts.blur();
	await expect( starts ).toHaveAccessibleDescription(
		/That date does not exist/
	);
	await expect( counter ).toContainText( 'That date does not exist' );
	await starts.fill( '28 March 2037' );
	await expect( starts ).toHaveAccessibleDescription(
		'March 28, 2037, 12:00 am (Europe/Stockholm)'
	);

	const countdown = editor.canvas.locator( '[data-type="vitrin/countdown"]' );
	await editor.selectBlocks( countdown );
	await page.getByLabel( 'Ends', { exact: true } ).fill( '2037-03-29T12:00' );
	await expect( countdown.getByRole( 'note' ) ).toHaveCount( 0 );
	await editor.canvas
		.locator( '[data-type="vitrin/popup"] p' )
		.fill( 'Edited in place' );

	await editor.saveDraft();
	await page.reload();
	await expect( editor.canvas.getByText( 'Edited in place' ) ).toBeVisible();
	await expect(
		editor.canvas.locator( '.block-editor-warning' )
	).toHaveCount( 0 );
	expect( await editor.getEditedPostContent() ).toMatch(
		/"startsAt":"2037-03-28T00:00:00"[^]*"endsAt":"2037-03-29T12:00:00"/
	);
} );
