import { CheckboxControl } from '@wordpress/components';
import { __, _x } from '@wordpress/i18n';
import { Select } from '../../src/editor/fields';
import type { Binding } from '../../src/editor/fields';
import { Panel } from '../../src/editor/Panel';
import { ProductField, hasShop } from '../../src/editor/pickers/ProductField';
import { DateField } from '../../src/editor/DateField';
import { UNITS } from './units';

export type Attributes = {
	source: string;
	startsAt: string;
	endsAt: string;
	productId?: number;
	units: string[];
	look: string;
};

export function CountdownControls( of: Binding< Attributes > ) {
	const { source, startsAt, endsAt, units } = of.attributes;

	return (
		<Panel title={ __( 'Settings', 'vitrin' ) }>
			{ hasShop() && (
				<Select
					of={ of }
					name="source"
					label={ __( 'Count down to', 'vitrin' ) }
					options={ [
						[ 'date', __( 'A date and time', 'vitrin' ) ],
						[
							'sale',
							__( 'The end of a product’s sale', 'vitrin' ),
						],
					] }
				/>
			) }
			<DateField
				label={ _x( 'Starts', 'when a campaign starts', 'vitrin' ) }
				value={ startsAt }
				onChange={ ( value ) =>
					of.setAttributes( { startsAt: value } )
				}
			/>
			{ source === 'sale' && hasShop() ? (
				<ProductField { ...of } />
			) : (
				<DateField
					label={ _x( 'Ends', 'when a campaign ends', 'vitrin' ) }
					value={ endsAt }
					onChange={ ( value ) =>
						of.setAttributes( { endsAt: value } )
					}
				/>
			) }
			<Select
				of={ of }
				name="look"
				label={ __( 'Style', 'vitrin' ) }
				options={ [
					[ 'plain', __( 'Large figures', 'vitrin' ) ],
					[ 'boxed', __( 'Figures in boxes', 'vitrin' ) ],
					[ 'inline', __( 'A line of text', 'vitrin' ) ],
				] }
			/>
			{ UNITS.map( ( { name, label } ) => (
				<CheckboxControl
					__nextHasNoMarginBottom
					key={ name }
					label={ label }
					checked={ units.includes( name ) }
					disabled={ units.length === 1 && units.includes( name ) }
					onChange={ ( isOn ) =>
						of.setAttributes( {
							units: isOn
								? [ ...units, name ]
								: units.filter( ( unit ) => unit !== name ),
						} )
					}
				/>
			) ) }
		</Panel>
	);
}
