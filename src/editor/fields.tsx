/** WordPress's controls, each bound to one attribute. */
import {
	RangeControl,
	SelectControl,
	TextControl,
	ToggleControl,
} from '@wordpress/components';
import { useState } from '@wordpress/element';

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

export function Text< Attributes >( {
	of,
	name,
	clean = ( text ) => text,
	...rest
}: FieldProps< Attributes, string > & {
	placeholder?: string;
	clean?: ( text: string ) => string;
} ) {
	return (
		<TextControl
			{ ...MODERN }
			{ ...rest }
			value={ String( of.attributes[ name ] ?? '' ) }
			onChange={ ( text ) => set( of, name, clean( text ) ) }
		/>
	);
}

export function NumberField< Attributes >( {
	of,
	name,
	...rest
}: FieldProps< Attributes, number > & {
	min?: number;
	step?: number | 'any';
} ) {
	// What is typed stays while the field has focus, even when it is not yet a number.
	const [ draft, setDraft ] = useState< string >();

	return (
		<TextControl
			{ ...MODERN }
			{ ...rest }
			type="number"
			value={ draft ?? String( of.attributes[ name ] ?? '' ) }
			onBlur={ () => setDraft( undefined ) }
			onChange={ ( text ) => {
				setDraft( text );
				set( of, name, Number( text ) || 0 );
			} }
		/>
	);
}
