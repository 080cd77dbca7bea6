import {
	CheckboxControl,
	SelectControl,
	TextareaControl,
	TextControl,
	ToggleControl,
} from '@wordpress/components';
import { MODERN } from '../fields';
import type { Rules, Value, Wording } from './types';

const LONGEST_LINE = 200;

type Props = Wording & {
	name: string;
	rules: Rules | undefined;
	value: Value | undefined;
	onChange: ( value: Value ) => void;
};

export function SettingField( { rules, options, value, ...shared }: Props ) {
	if ( rules?.type === 'boolean' ) {
		return (
			<ToggleControl
				__nextHasNoMarginBottom
				{ ...shared }
				checked={ !! value }
			/>
		);
	}
	if ( Array.isArray( value ) && options ) {
		return (
			<fieldset className="vitrin-settings__choices">
				<legend>{ shared.label }</legend>
				{ Object.entries( options ).map( ( [ key, label ] ) => (
					<CheckboxControl
						__nextHasNoMarginBottom
						key={ key }
						label={ label }
						checked={ value.includes( key ) }
						onChange={ ( isChecked ) =>
							shared.onChange(
								isChecked
									? [ ...value, key ]
									: value.filter( ( each ) => each !== key )
							)
						}
					/>
				) ) }
				<p>{ shared.help }</p>
			</fieldset>
		);
	}
	if ( Array.isArray( value ) ) {
		// Every comma and blank is kept while it is typed. The form tidies the list when it is saved.
		return (
			<TextControl
				{ ...MODERN }
				{ ...shared }
				value={ value.join( ',' ) }
				onChange={ ( text ) => shared.onChange( text.split( ',' ) ) }
			/>
		);
	}
	if ( options ) {
		const choices = Object.entries( options ).map( ( [ key, label ] ) => ( {
			value: key,
			label,
		} ) );
		return (
			<SelectControl
				{ ...MODERN }
				{ ...shared }
				value={ String( value ) }
				options={ choices }
			/>
		);
	}
	if ( ( rules?.maxLength ?? 0 ) > LONGEST_LINE ) {
		return (
			<TextareaControl
				__nextHasNoMarginBottom
				{ ...shared }
				rows={ 6 }
				value={ String( value ) }
			/>
		);
	}

	const asNumber = {
		type: 'number',
		min: rules?.minimum,
		max: rules?.maximum,
		required: true,
	} as const;
	return (
		<TextControl
			{ ...MODERN }
			{ ...shared }
			{ ...( rules?.type === 'integer' && asNumber ) }
			value={ String( value ) }
		/>
	);
}
