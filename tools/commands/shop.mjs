import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Failure, note } from '../setup/report.mjs';
import { prepareDemo } from '../shop/demo.mjs';
import { evaluate, seed } from '../shop/site.mjs';
import { WOOCOMMERCE, howToSupply } from '../shop/sources.mjs';

/** @param {string[]} args */
export default async function shop( [ action, subject = '', ...rest ] ) {
	if ( action === 'reset' ) {
		await prepareDemo( { reset: true } );
		note( 'The shop is as new.' );
	} else if ( action === 'seed' ) {
		// 10000, 10,000 and 10_000 all mean the same.
		if (
			rest.length ||
			! /^[1-9](\d*|\d{0,2}([,_]\d{3})+)$/.test( subject )
		) {
			throw new Failure(
				'Say how many products to add: npm run shop -- seed 1000'
			);
		}
		const site = await prepareDemo();
		if ( ! site.sources.woocommerce ) {
			throw new Failure( howToSupply( WOOCOMMERCE ) );
		}
		await seed( site, Number( subject.replace( /\D/g, '' ) ) );
	} else if ( action === 'eval' && subject ) {
		const file = resolve( process.env.INIT_CWD ?? '', subject );
		if ( ! existsSync( file ) ) {
			throw new Failure( `There is no file ${ file }.` );
		}
		await evaluate( await prepareDemo(), file, rest );
	} else {
		throw new Failure(
			'Usage: npm run shop -- reset | seed N | eval FILE.php'
		);
	}
}
