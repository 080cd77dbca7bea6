import { InspectorControls } from '@wordpress/block-editor';
import { Placeholder } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import { Range, Text, Toggle } from '../../src/editor/fields';
import { Panel } from '../../src/editor/Panel';
import { ProductField } from '../../src/editor/pickers/ProductField';
import { Preview } from '../../src/editor/Preview';
import type { EditProps } from '../../src/editor/register-block';

type Attributes = {
	productId?: number;
	heading: string;
	perPage: number;
	showHistogram: boolean;
	showSorting: boolean;
	showPhotos: boolean;
	showForm: boolean;
};

export function Edit( props: EditProps< Attributes > ) {
	return (
		<>
			<InspectorControls>
				<Panel title={ __( 'Settings', 'vitrin' ) }>
					<ProductField { ...props } />
					<Text
						of={ props }
						name="heading"
						label={ __( 'Heading', 'vitrin' ) }
					/>
					<Range
						of={ props }
						name="perPage"
						label={ __( 'Reviews on a page', 'vitrin' ) }
						min={ 1 }
						max={ 50 }
					/>
					<Toggle
						of={ props }
						name="showHistogram"
						label={ __( 'Show a bar for each rating', 'vitrin' ) }
					/>
					<Toggle
						of={ props }
						name="showSorting"
						label={ __( 'Let shoppers sort', 'vitrin' ) }
					/>
					<Toggle
						of={ props }
						name="showPhotos"
						label={ __( 'Show reviewers’ photos', 'vitrin' ) }
						help={ __(
							'Whether they can add any is among Vitrin’s settings.',
							'vitrin'
						) }
					/>
					<Toggle
						of={ props }
						name="showForm"
						label={ __( 'Show the form', 'vitrin' ) }
					/>
				</Panel>
			</InspectorControls>
			<Preview
				name={ props.name }
				attributes={ props.attributes }
				empty={
					<Placeholder
						instructions={ __(
							'This product has no reviews to show, or reviews are switched off for it.',
							'vitrin'
						) }
					/>
				}
			/>
		</>
	);
}
