import { InspectorControls } from '@wordpress/block-editor';
import { Placeholder } from '@wordpress/components';
import { __, _x } from '@wordpress/i18n';
import { Range, Select, Text, Toggle } from '../../src/editor/fields';
import { LayoutControls } from '../../src/editor/LayoutControls';
import type { LayoutAttributes } from '../../src/editor/LayoutControls';
import { PagingSelect } from '../../src/editor/PagingSelect';
import { Panel } from '../../src/editor/Panel';
import { Picker } from '../../src/editor/pickers/Picker';
import {
	portfolioCategories,
	postCategories,
} from '../../src/editor/pickers/sources';
import { Preview } from '../../src/editor/Preview';
import { RatioSelect } from '../../src/editor/RatioSelect';
import type { EditProps } from '../../src/editor/register-block';

type Attributes = LayoutAttributes &
	Record<
		| 'postType'
		| 'keyword'
		| 'paging'
		| 'cardStyle'
		| 'imageRatio'
		| 'animation',
		string
	> &
	Record<
		| 'inherit'
		| 'showFilters'
		| 'showImage'
		| 'showCategory'
		| 'showDate'
		| 'showExcerpt',
		boolean
	> & { termIds: number[]; perPage: number; headingLevel: number };

export function Edit( { name, ...of }: EditProps< Attributes > ) {
	const { postType, inherit, termIds, layout } = of.attributes;
	const more = __( 'A “Load more” button', 'vitrin' );

	return (
		<>
			<InspectorControls>
				<Panel title={ __( 'Posts', 'vitrin' ) }>
					<Select
						of={ {
							...of,
							setAttributes: ( changes ) =>
								of.setAttributes( { ...changes, termIds: [] } ),
						} }
						name="postType"
						label={ _x(
							'Show',
							'a label for what to list',
							'vitrin'
						) }
						options={ [
							[ 'post', __( 'Posts', 'vitrin' ) ],
							[ 'portfolio', __( 'Portfolio', 'vitrin' ) ],
						] }
					/>
					<Toggle
						of={ of }
						name="inherit"
						label={ __(
							'Follow the archive that is being viewed',
							'vitrin'
						) }
					/>
					{ ! inherit && (
						<>
							<Picker
								key={ postType }
								source={
									postType === 'post'
										? postCategories
										: portfolioCategories
								}
								label={ __( 'Search categories', 'vitrin' ) }
								ids={ termIds.map( Number ) }
								onChange={ ( ids ) =>
									of.setAttributes( { termIds: ids } )
								}
							/>
							<Text
								of={ of }
								name="keyword"
								label={ __( 'Keyword', 'vitrin' ) }
							/>
							<Range
								of={ of }
								name="perPage"
								label={ __( 'Number of posts', 'vitrin' ) }
								min={ 1 }
								max={ 100 }
							/>
						</>
					) }
					<Toggle
						of={ of }
						name="showFilters"
						label={ __( 'Category buttons', 'vitrin' ) }
					/>
				</Panel>
				<LayoutControls
					{ ...of }
					layouts={ [ 'grid', 'list', 'masonry' ] }
				>
					<PagingSelect
						{ ...of }
						usual={ inherit ? more : undefined }
					/>
				</LayoutControls>
				<Panel title={ __( 'Cards', 'vitrin' ) }>
					<Select
						of={ of }
						name="cardStyle"
						label={ __( 'Style', 'vitrin' ) }
						options={ [
							[ 'plain', __( 'Below the image', 'vitrin' ) ],
							[
								'boxed',
								_x( 'Boxed', 'a card with a frame', 'vitrin' ),
							],
							[ 'overlay', __( 'On the image', 'vitrin' ) ],
						] }
					/>
					{ layout !== 'masonry' && <RatioSelect { ...of } /> }
					<Select
						of={ of }
						name="animation"
						label={ _x(
							'Entrance',
							'the animation with which items appear',
							'vitrin'
						) }
						options={ [
							[ 'none', __( 'None', 'vitrin' ) ],
							[ 'fade', __( 'Fade in', 'vitrin' ) ],
							[ 'rise', _x( 'Rise', 'an animation', 'vitrin' ) ],
						] }
					/>
					<Range
						of={ of }
						name="headingLevel"
						label={ __( 'Heading level', 'vitrin' ) }
						min={ 2 }
						max={ 6 }
					/>
					<Toggle
						of={ of }
						name="showImage"
						label={ __( 'Image', 'vitrin' ) }
					/>
					<Toggle
						of={ of }
						name="showCategory"
						label={ __( 'Category', 'vitrin' ) }
					/>
					<Toggle
						of={ of }
						name="showDate"
						label={ __( 'Date', 'vitrin' ) }
					/>
					<Toggle
						of={ of }
						name="showExcerpt"
						label={ __( 'Excerpt', 'vitrin' ) }
					/>
				</Panel>
			</InspectorControls>
			<Preview
				name={ name }
				attributes={ of.attributes }
				empty={
					<Placeholder
						instructions={ __(
							'Nothing matches these settings, so visitors see nothing here. The portfolio is turned on under Settings → Vitrin.',
							'vitrin'
						) }
					/>
				}
			/>
		</>
	);
}
