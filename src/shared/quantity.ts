export type Limits = { min: number; max: number; step: number };

type Given = number | string | null | undefined;

const round = ( value: number ) => Number( value.toFixed( 2 ) );

/** Limits as a form or the Store API gives them: by default from 0, with no maximum, in steps of 1. */
export function toLimits( given: {
	min?: Given;
	max?: Given;
	step?: Given;
} ): Limits {
	const positive = ( value: Given, fallback: number ) =>
		Number( value ) > 0 ? Number( value ) : fallback;
	return {
		min: positive( given.min, 0 ),
		max: positive( given.max, Infinity ),
		step: positive( given.step, 1 ),
	};
}

/** The number in what a shopper typed, with a decimal point or comma; null if there is none. */
export function parseQuantity( text: string ): number | null {
	const plain = text
		.normalize( 'NFKC' )
		.replace( /\s/g, '' )
		.replace( ',', '.' )
		.replace( '−', '-' );
	return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test( plain )
		? Number( plain )
		: null;
}

export function clamp( value: number, { min, max }: Limits ): number {
	return round( Math.max( min, Math.min( max, value ) ) );
}

export function stepQuantity(
	value: number,
	direction: 1 | -1,
	limits: Limits
): number {
	return clamp( value + direction * limits.step, limits );
}

export type Verdict = {
	/** Null keeps the current quantity. */
	value: number | null;
	problem?: 'unreadable' | 'below' | 'above' | 'step';
};

/** What a typed quantity comes to: clamped to the limits, and refused unless it is a multiple of the step. */
export function judgeQuantity( text: string, limits: Limits ): Verdict {
	const typed = parseQuantity( text );
	if ( typed === null ) {
		return { value: null, problem: 'unreadable' };
	}
	const value = clamp( typed, limits );
	const steps = value / limits.step;
	if ( ! ( Math.abs( steps - Math.round( steps ) ) < 1e-6 ) ) {
		return { value: null, problem: 'step' };
	}
	if ( typed < limits.min || typed > limits.max ) {
		return { value, problem: typed < limits.min ? 'below' : 'above' };
	}
	return { value };
}

/** With the page's decimal separator, in digits that `parseQuantity` reads back. */
export function formatQuantity( value: number ): string {
	let usesComma = false;
	try {
		usesComma = ( 0.5 )
			.toLocaleString( document.documentElement.lang || 'en' )
			.includes( ',' );
	} catch {
		// A malformed language tag gets the point.
	}
	return String( round( value ) ).replace( '.', usesComma ? ',' : '.' );
}
