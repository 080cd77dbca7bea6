/** A reporter for Playwright. It writes each failed test to `VITRIN_FAILED_TESTS`, for the summary at the end of a run. */
import { appendFileSync } from 'node:fs';
import { relative } from 'node:path';
import { stripVTControlCharacters } from 'node:util';

export default class FailedTests {
	/**
	 * @param {import('@playwright/test/reporter').TestCase}   test
	 * @param {import('@playwright/test/reporter').TestResult} result
	 */
	onTestEnd( test, { error } ) {
		const file = process.env.VITRIN_FAILED_TESTS;
		if ( file && ! test.ok() ) {
			const { file: spec, line } = test.location;
			// The line of the test itself, also where a helper has thrown.
			const at = parseInt(
				error?.stack?.split( `${ spec }:` )[ 1 ] ?? `${ line }`
			);
			const cause = stripVTControlCharacters( error?.message ?? '' )
				.split( '\n' )
				.filter( Boolean )
				.slice( 0, 8 )
				.map( ( text ) => `    ${ text.slice( 0, 200 ) }\n` );
			appendFileSync(
				file,
				`  ${ relative( '.', spec ) }:${ at } ${ test.title }\n${ cause.join( '' ) }`
			);
		}
	}

	printsToStdio() {
		return false;
	}
}
