/** Replaces fetch. Each request waits until the test answers it. */
export function fakeNetwork() {
	const requests = [];
	let taken = 0;

	window.fetch = ( url, options = {} ) =>
		new Promise( ( resolve, reject ) =>
			requests.push( {
				url,
				headers: options.headers,
				body: options.body && JSON.parse( options.body ),
				answer: ( body, init ) =>
					resolve(
						new Response(
							typeof body === 'string'
								? body
								: JSON.stringify( body ),
							init
						)
					),
				drop: () => reject( new TypeError( 'Failed to fetch' ) ),
			} )
		);

	return {
		requests,
		/** The next request that the test has not seen. */
		async next() {
			for (
				let turn = 0;
				turn < 100 && requests.length <= taken;
				turn++
			) {
				await new Promise( ( resolve ) => setTimeout( resolve ) );
			}
			return requests[ taken++ ];
		},
	};
}
