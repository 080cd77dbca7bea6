import { __, _x } from '@wordpress/i18n';
import { Select, Toggle } from './fields';
import type { Binding } from './fields';
import { Panel } from './Panel';
import { RatioSelect } from './RatioSelect';

export type CardAttributes = {
	cardStyle: string;
	imageRatio: string;
	headingLevel: number;
	showImage: boolean;
	showHoverImage: boolean;
	showBadges: boolean;
	showTitle: boolean;
	showPrice: boolean;
	showLowestPrice: boolean;
	showRating: boolean;
	showButton: boolean;
	showSwatches: boolean;
	showQuickView: boolean;
	showWishlist: boolean;
};

/** A grid with these follows the shop's card. See `CardOptions::is_usual()`. */
export const USUAL_CARD = {
	cardStyle: 'minimal',
	showImage: true,
	showHoverImage: true,
	showBadges: true,
	showTitle: true,
	showPrice: true,
	showRating: true,
	showButton: true,
	showSwatches: true,
	showQuickView: true,
	showWishlist: true,
};

export const isUsualCard = ( attributes: CardAttributes ) =>
	Object.entries( USUAL_CARD ).every(
		( [ name, value ] ) =>
			attributes[ name as keyof CardAttributes ] === value
	);

export function CardControls( of: Binding< CardAttributes > ) {
	const { showImage, showTitle } = of.attributes;

	return (
		<Panel title={ __( 'Cards', 'vitrin' ) }>
			<Select
				of={ of }
				name="cardStyle"
				label={ __( 'Card style', 'vitrin' ) }
				options={ [
					[
						'minimal',
						__( 'Minimal: button on the image', 'vitrin' ),
					],
					[ 'classic', __( 'Classic: button below', 'vitrin' ) ],
					[ 'boxed', __( 'Boxed: framed and centred', 'vitrin' ) ],
				] }
			/>
			<Toggle
				of={ of }
				name="showImage"
				label={ __( 'Image', 'vitrin' ) }
			/>
			{ showImage && (
				<>
					<RatioSelect { ...of } />
					<Toggle
						of={ of }
						name="showQuickView"
						label={ __( 'Quick view', 'vitrin' ) }
					/>
					<Toggle
						of={ of }
						name="showWishlist"
						label={ __( 'Wishlist', 'vitrin' ) }
					/>
					<Toggle
						of={ of }
						name="showHoverImage"
						label={ __( 'Second image on hover', 'vitrin' ) }
					/>
				</>
			) }
			<Toggle
				of={ of }
				name="showBadges"
				label={ __( 'Badges', 'vitrin' ) }
			/>
			<Toggle
				of={ of }
				name="showTitle"
				label={ _x( 'Title', 'a part of a product card', 'vitrin' ) }
			/>
			{ showTitle && (
				<Select
					of={ of }
					name="headingLevel"
					label={ __( 'Heading level', 'vitrin' ) }
					help={ __(
						'One level below the heading above the grid.',
						'vitrin'
					) }
					options={ [ 2, 3, 4, 5, 6 ].map( ( level ) => [
						level,
						`H${ level }`,
					] ) }
				/>
			) }
			<Toggle
				of={ of }
				name="showPrice"
				label={ __( 'Price', 'vitrin' ) }
			/>
			{ of.attributes.showPrice && (
				<Toggle
					of={ of }
					name="showLowestPrice"
					label={ __( 'Lowest price before a sale', 'vitrin' ) }
				/>
			) }
			<Toggle
				of={ of }
				name="showRating"
				label={ __( 'Rating', 'vitrin' ) }
			/>
			<Toggle
				of={ of }
				name="showButton"
				label={ __( 'Button', 'vitrin' ) }
			/>
			<Toggle
				of={ of }
				name="showSwatches"
				label={ __( 'Swatches', 'vitrin' ) }
			/>
		</Panel>
	);
}
