/** That the other tests would notice what they claim to. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test } from './support';

test( 'errors are noticed, and the browser reaches no server but the shop', async ( {
	visitor,
	shop,
} ) => {
	let requests = 0;
	const other = createServer( ( asked, reply ) =>
		reply.end( String( ++requests ) )
	).listen( 0, '127.0.0.1' );
	await once( other, 'listening' );
	shop.plugin(
		`add_action( 'wp_footer', fn() => print '<script>console.error( "Logged" ); Promise.reject( new Error( "Rejected" ) ); throw new Error( "Thrown" );</script><img src="/.missing">' );`
	);

	await visitor.visit( await shop.page( 'Text' ) );
	await visitor.run(
		( url ) =>
			window.fetch( url, { mode: 'no-cors' } ).then( Boolean, Boolean ),
		`http://127.0.0.1:${ other.address().port }/`
	);
	other.close();

	expect( requests ).toBe( 0 );
	const errors = ( await visitor.leave() ).join();
	for ( const words of [ 'Logged', 'Rejected', 'Thrown', '404 /.missing' ] ) {
		expect( errors ).toContain( words );
	}
} );
