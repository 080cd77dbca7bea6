/**
 * The link between a browser and the site, as a proxy on loopback. DevTools neither adds its headers to a speculative
 * request nor slows it down, so both are done here. A browser that has it as its proxy can reach nothing but the site.
 */
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

const PACKET = 1460;

/**
 * @param {string}                   site
 * @param {Record< string, string >} headers For every request.
 */
export async function openLink( site, headers ) {
	let freeAt = 0;
	const link = {
		/** What has been asked for: `{ path, purpose, isPage, status, bytes, isDone }`. */
		requests: [],
		/** `{ latency, downloadThroughput }`, in milliseconds and bytes a second. All requests share it. */
		speed: null,
		/** `( path ) => promise`, which holds the answer back until it resolves. */
		hold: null,
	};

	async function carry( packet ) {
		if ( link.speed ) {
			// A timer that is a little late must not slow the link down.
			freeAt =
				Math.max( freeAt, performance.now() - 4 ) +
				( 1000 * packet.length ) / link.speed.downloadThroughput;
			await sleep( Math.max( 0, freeAt - performance.now() ) );
		}
	}

	async function pass( asked, reply, entry ) {
		const forwarded = request( site + entry.path, {
			method: asked.method,
			headers: { ...asked.headers, ...headers },
		} );
		const [ [ answer ] ] = await Promise.all( [
			once( asked.pipe( forwarded ), 'response' ),
			sleep( link.speed?.latency ?? 0 ),
			link.hold?.( entry.path ),
		] );
		entry.status = answer.statusCode;
		reply.writeHead( answer.statusCode, {
			// As a web server does for files, which PHP's own does not.
			...( /\.(css|js|jpg|png|webp|woff2)(\?|$)/.test( asked.url ) && {
				'cache-control': 'max-age=3600',
			} ),
			...answer.headers,
		} );
		const body = Buffer.concat( await answer.toArray() );
		for (
			let at = 0;
			at < body.length && ! reply.destroyed;
			at += PACKET
		) {
			const packet = body.subarray( at, at + PACKET );
			await carry( packet );
			entry.bytes += packet.length;
			reply.write( packet );
		}
		reply.end();
	}

	const server = createServer( ( asked, reply ) => {
		// A proxy is asked for whole addresses.
		const path = asked.url.startsWith( `${ site }/` )
			? asked.url.slice( site.length )
			: asked.url;
		if ( ! path.startsWith( '/' ) ) {
			return reply.writeHead( 403 ).end();
		}
		const entry = {
			path,
			purpose: asked.headers[ 'sec-purpose' ],
			isPage: !! asked.headers.accept?.startsWith( 'text/html' ),
			bytes: 0,
		};
		link.requests.push( entry );
		pass( asked, reply, entry )
			.catch( () => reply.destroy() )
			.finally( () => ( entry.isDone = true ) );
	} ).listen( 0, '127.0.0.1' );
	await once( server, 'listening' );

	return Object.assign( link, {
		url: `http://127.0.0.1:${ server.address().port }`,
		close() {
			server.close();
			server.closeAllConnections();
		},
	} );
}
