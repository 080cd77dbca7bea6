/** Reads a classic theme's colours, buttons and width as they render, and hands them to our styles. */

const root = document.documentElement;
const place = document.currentScript?.parentElement ?? document.body;
const canvas = document
	.createElement( 'canvas' )
	.getContext( '2d', { willReadFrequently: true } );

/** Red, green, blue and opacity, from 0 to 255, of a colour in any notation. */
function channels( color: string ): number[] {
	canvas?.clearRect( 0, 0, 1, 1 );
	Object.assign( canvas ?? {}, { fillStyle: color } );
	canvas?.fillRect( 0, 0, 1, 1 );
	return [ ...( canvas?.getImageData( 0, 0, 1, 1 ).data ?? [] ) ];
}

function luminance( color: string ): number {
	const [ red = 0, green = 0, blue = 0 ] = channels( color ).map(
		( value ) =>
			value < 11
				? value / 3294.6
				: ( ( value + 14.025 ) / 269.025 ) ** 2.4
	);
	return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
}

function contrast( one: string, other: string ): number {
	const ratio = luminance( one ) / luminance( other );
	return Math.max( ratio, 1 / ratio );
}

const isSolid = ( color: string ) => channels( color )[ 3 ] === 255;

/** What the owner or the theme has set stays. */
function offer( name: string, value: string ): string {
	const set = getComputedStyle( root ).getPropertyValue(
		`--vitrin-${ name }`
	);
	root.style.setProperty( `--vitrin-${ name }`, set || value );
	return set || value;
}

function groundOf( element: Element | null ): string {
	const color = element
		? getComputedStyle( element ).backgroundColor
		: '#fff';
	return ! element || isSolid( color )
		? color
		: groundOf( element.parentElement );
}

/** The header's content is as wide as the theme's pages. */
function widthOfHeader(): number {
	const boxes = [ ...document.querySelectorAll( 'header, header div' ) ].map(
		( element ) => {
			const { maxWidth, paddingLeft, boxSizing } =
				getComputedStyle( element );
			const padding =
				boxSizing === 'border-box' ? 2 * parseFloat( paddingLeft ) : 0;
			return maxWidth.endsWith( 'px' )
				? parseFloat( maxWidth ) - padding
				: 0;
		}
	);
	return boxes.find( ( width ) => width > 900 ) ?? 0;
}

const probe = document.createElement( 'div' );
probe.className = 'woocommerce';
probe.hidden = true;
probe.append(
	document.createElement( 'h2' ),
	Object.assign( document.createElement( 'button' ), {
		className: 'button alt single_add_to_cart_button',
	} )
);
place.append( probe );
const [ text, heading, button ] = [ probe, ...probe.children ].map( ( each ) =>
	getComputedStyle( each )
);

if ( text && heading && button ) {
	const paper = offer( 'paper', groundOf( place ) );
	// Our small texts are a lighter shade of it, so a theme's grey would be too pale.
	const inks = [ text.color, heading.color, '#111', '#fff', '#000' ];
	offer(
		'ink',
		inks.find( ( color ) => contrast( color, paper ) > 10 ) ?? text.color
	);

	const {
		backgroundColor: fill,
		color,
		borderTopLeftRadius: radius,
	} = button;
	// A pale one is the browser's own, and one that cannot be read is not worth following.
	if (
		isSolid( fill ) &&
		contrast( fill, paper ) > 1.5 &&
		contrast( fill, color ) >= 4.5
	) {
		offer( 'button', fill );
		offer( 'button-text', color );
	}
	offer( 'button-radius', radius );
	const width = widthOfHeader();
	if ( width ) {
		offer( 'width', `${ width }px` );
	}
}
probe.remove();

export {};
