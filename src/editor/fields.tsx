/** WordPress's controls, each bound to one attribute. */
import {
	RangeControl,
	SelectControl,
	ToggleControl,
} from '@wordpress/components';

export type Binding< Attributes > = {
	attributes: Attributes;
	setAttributes: ( changes: Partial< Attributes > ) => void;
};

type FieldProps< Attributes, Value > = {
	of: Binding< Attributes >;
	name: {
		[ Name in keyof Attributes ]-?: Attributes[ Name ] extends
			Value | undefined
			? Name
			: never;
	}[ keyof Attributes ];
	label: string;
	help?: string;
};

/** WordPress 6.9 warns about controls that have not opted in to today's sizes. */
export const MODERN = {
	__next40pxDefaultSize: true,
	__nextHasNoMarginBottom: true,
};

function set< Attributes >(
	of: Binding< Attributes >,
	name: keyof Attributes,
	value: unknown
) {
	of.setAttributes( { [ name ]: value } as Partial< Attributes > );
}

export function Toggle< Attributes >( {
	of,
	name,
	...text
}: FieldProps< Attributes, boolean > ) {
	return (
		<ToggleControl
			__nextHasNoMarginBottom
			{ ...text }
			checked={ !! of.attributes[ name ] }
			onChange={ ( value ) => set( of, name, value ) }
		/>
	);
}

export function Range< Attributes >( {
	of,
	name,
	fallback,
	...rest
}: FieldProps< Attributes, number > & {
	min: number;
	max: number;
	step?: number;
	fallback?: number;
	allowReset?: boolean;
} ) {
	return (
		<RangeControl
			{ ...MODERN }
			{ ...rest }
			value={ Number( of.attributes[ name ] ) || fallback }
			onChange={ ( value ) =>
				set(
					of,
					name,
					value === undefined ? value : Math.round( value )
				)
			}
		/>
	);
}

export function Select< Attributes >( {
	of,
	name,
	options,
	...text
}: FieldProps< Attributes, string | number > & {
	options: [ value: string | number, label: string ][];
} ) {
	return (
		<SelectControl
			{ ...MODERN }
			{ ...text }
			value={ String( of.attributes[ name ] ) }
			options={ options.map( ( [ value, label ] ) => ( {
				value: String( value ),
				label,
			} ) ) }
			onChange={ ( chosen ) =>
				set(
					of,
					name,
					options.find(
						( [ value ] ) => String( value ) === chosen
					)?.[ 0 ]
				)
			}
		/>
	);
}
