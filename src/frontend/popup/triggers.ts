function when< Name extends keyof DocumentEventMap >(
	name: Name,
	test: ( event: DocumentEventMap[ Name ] ) => boolean
): Promise< void > {
	return new Promise( ( resolve ) =>
		document.addEventListener( name, function check( event ) {
			if ( test( event ) ) {
				document.removeEventListener( name, check );
				resolve();
			}
		} )
	);
}

function hasScrolled( percent: number ): boolean {
	const { scrollTop, scrollHeight, clientHeight } = document.documentElement;
	return (
		scrollTop > 0 &&
		scrollTop + 1 >= ( ( scrollHeight - clientHeight ) * percent ) / 100
	);
}

/** The delay comes first for every trigger. */
export async function whenTriggered( {
	trigger,
	delay,
	depth,
}: DOMStringMap ): Promise< void > {
	await new Promise( ( resolve ) => setTimeout( resolve, Number( delay ) ) );

	if ( trigger === 'scroll' && ! hasScrolled( Number( depth ) ) ) {
		await when( 'scroll', () => hasScrolled( Number( depth ) ) );
	} else if ( trigger === 'exit' ) {
		// Upwards, towards the tabs and the address bar.
		await when(
			'mouseout',
			( { relatedTarget, clientY } ) => ! relatedTarget && clientY <= 0
		);
	}
}
