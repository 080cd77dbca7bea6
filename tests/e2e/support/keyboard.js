import { expect } from '@playwright/test';

const MOST_TABS = 200;

/** Presses Tab until this has focus, and checks that the shopper can see it there. */
export async function tabTo( target, key = 'Tab' ) {
	const page = target.page();
	await expect( target ).toBeVisible();
	const element = await target.elementHandle();
	const hasFocus = () =>
		element.evaluate( ( node ) => node === document.activeElement );
	for (
		let presses = 0;
		presses < MOST_TABS && ! ( await hasFocus() );
		presses++
	) {
		await page.keyboard.press( key );
	}
	await expect( target ).toBeFocused();
	await expect
		.poll(
			() =>
				element.evaluate( ( node ) => {
					const {
						x,
						width,
						top: from,
						bottom: to,
					} = node.getBoundingClientRect();
					// A picture may be taller than the screen.
					const middle =
						( Math.max( from, 0 ) +
							Math.min( to, window.innerHeight ) ) /
						2;
					const top = document.elementFromPoint(
						x + width / 2,
						middle
					);
					return !! top && node.parentElement.contains( top );
				} ),
			{ message: `${ target } is on screen and uncovered` }
		)
		.toBe( true );
}

export async function press( target, key = 'Enter' ) {
	await tabTo( target );
	await target.page().keyboard.press( key );
}

export async function type( target, text ) {
	await tabTo( target );
	await target.page().keyboard.insertText( text );
}
