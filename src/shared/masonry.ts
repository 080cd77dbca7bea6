/** The height of the grid's rows, as in `styles/grid.scss`. */
const ROW = 4;

function measure( items: Element[] ) {
	const spans = items.map( ( item ) =>
		Math.ceil(
			( ( item as HTMLElement ).offsetHeight +
				parseFloat( window.getComputedStyle( item ).marginBottom ) ) /
				ROW
		)
	);
	items.forEach( ( item, index ) =>
		( item as HTMLElement ).style.setProperty(
			'--vitrin-span',
			`${ spans[ index ] }`
		)
	);
}

/**
 * Each item spans as many thin rows as it needs. The browser then puts each in the first gap
 * after the one before it, so what is seen stays in the order that is read.
 */
export function packMasonry( list: Element ): void {
	const sizes = new ResizeObserver( ( entries ) =>
		measure( entries.map( ( { target } ) => target ) )
	);
	const watch = () => {
		measure( [ ...list.children ] );
		for ( const item of list.children ) {
			sizes.observe( item );
		}
	};

	list.classList.add( 'vitrin-masonry--packed' );
	watch();
	new MutationObserver( watch ).observe( list, { childList: true } );
}
