import { expect, test } from './support';
import { prepareForFailures, survives } from './support/failures';
import { alertOn, makeCardigan } from './support/stock-alert';

prepareForFailures();

test( 'a stock alert that fails says so, and keeps the address for the next try', async ( {
	page,
	shop,
	shopper,
} ) => {
	await makeCardigan( shop );
	await shopper.visitProduct( 'alpaca-cardigan', '?attribute_size=V1' );
	const form = alertOn( page );
	await form.getByLabel( 'E-mail address' ).fill( 'anna@example.com' );
	await page.evaluate( () => window.vitrin.load( 'stock-alert' ) );

	await survives(
		page,
		/POST .*stock-alerts/,
		() => form.getByRole( 'button', { name: 'Notify me' } ).click(),
		{ within: form }
	);
	await expect( form.getByRole( 'status' ) ).toContainText(
		'sending to anna@example.com'
	);
} );

test( 'without its script, the form is posted as it is', async ( {
	page,
	shop,
	shopper,
} ) => {
	await makeCardigan( shop );
	await page.route( /build\/stock-alert\.js/, ( route ) => route.abort() );
	await shopper.visitProduct( 'alpaca-cardigan', '?attribute_size=V1' );
	await page.getByLabel( 'E-mail address' ).fill( 'anna@example.com' );
	await page.keyboard.press( 'Enter' );
	await expect(
		page.getByRole( 'heading', { name: 'Check your inbox' } )
	).toBeVisible();
} );
