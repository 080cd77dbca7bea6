import { ExternalLink } from '@wordpress/components';
import { useSelect } from '@wordpress/data';
import { __, _x, sprintf } from '@wordpress/i18n';
import { addQueryArgs } from '@wordpress/url';
import { NumberField, Range, Select, Text } from '../../src/editor/fields';
import type { Binding } from '../../src/editor/fields';
import { Panel } from '../../src/editor/Panel';
import type { ScheduleAttributes } from '../../src/editor/Schedule';

export type Attributes = ScheduleAttributes & {
	trigger: string;
	delay: number;
	scrollDepth: number;
	placement: string;
	width: number;
	anchor: string;
	label: string;
};

type Stores = {
	(
		name: 'core/editor'
	): { getCurrentPost: () => { link?: string } } | undefined;
	( name: 'core' ):
		| {
				getEntityRecord: (
					kind: string,
					name: string
				) => { home?: string } | undefined;
		  }
		| undefined;
};

/** The page being edited, or for a template the home page. */
function usePageAddress() {
	return useSelect( ( select ) => {
		const from = select as unknown as Stores;
		return (
			from( 'core/editor' )?.getCurrentPost().link ??
			from( 'core' )?.getEntityRecord( 'root', '__unstableBase' )?.home
		);
	}, [] );
}

export function PopupControls( of: Binding< Attributes > ) {
	const { trigger, anchor } = of.attributes;
	const address = usePageAddress();
	const caveats: Record< string, string > = {
		exit: __(
			'Touch screens have no pointer, so it does not open there.',
			'vitrin'
		),
		link: '',
	};

	return (
		<Panel title={ __( 'Settings', 'vitrin' ) }>
			<Select
				of={ of }
				name="trigger"
				label={ _x( 'Opens', 'when a popup opens', 'vitrin' ) }
				help={
					caveats[ trigger ] ??
					__(
						'A cookie keeps it from coming back, for the days set under Settings → Vitrin. In a browser that blocks cookies it opens on each page.',
						'vitrin'
					)
				}
				options={ [
					[ 'delay', __( 'After a delay', 'vitrin' ) ],
					[ 'scroll', __( 'At a scroll depth', 'vitrin' ) ],
					[
						'exit',
						__( 'When the pointer leaves the page', 'vitrin' ),
					],
					[ 'link', __( 'Only from a link', 'vitrin' ) ],
				] }
			/>
			{ trigger === 'scroll' && (
				<Range
					of={ of }
					name="scrollDepth"
					label={ __( 'Scroll depth (%)', 'vitrin' ) }
					min={ 1 }
					max={ 100 }
				/>
			) }
			{ trigger !== 'link' && (
				<NumberField
					of={ of }
					name="delay"
					label={ __( 'Delay (ms)', 'vitrin' ) }
					min={ 0 }
					step={ 500 }
				/>
			) }
			<Text
				of={ of }
				name="anchor"
				label={ __( 'Link name', 'vitrin' ) }
				clean={ ( text ) =>
					text.replace( /^#/, '' ).replace( /[\s#]/g, '-' )
				}
				help={ sprintf(
					/* translators: %s: what a link points to, such as size-guide. */
					__(
						'Any link to #%s on the same page opens it.',
						'vitrin'
					),
					anchor || 'size-guide'
				) }
			/>
			<Select
				of={ of }
				name="placement"
				label={ __( 'Placement', 'vitrin' ) }
				options={ [
					[ 'centre', __( 'Centre', 'vitrin' ) ],
					[
						'corner',
						_x( 'Corner', 'a place on the screen', 'vitrin' ),
					],
					[ 'bottom', __( 'Bottom sheet', 'vitrin' ) ],
				] }
			/>
			<Range
				of={ of }
				name="width"
				label={ __( 'Width (px)', 'vitrin' ) }
				min={ 280 }
				max={ 1200 }
				step={ 20 }
			/>
			<Text
				of={ of }
				name="label"
				label={ __( 'Name for screen readers', 'vitrin' ) }
				help={ __(
					'Without one, its first heading is used.',
					'vitrin'
				) }
			/>
			{ address && (
				<ExternalLink
					href={ addQueryArgs( address, {
						'vitrin-preview': 'popup',
					} ) }
				>
					{ __(
						'Preview as last saved, whatever the cookie and dates',
						'vitrin'
					) }
				</ExternalLink>
			) }
		</Panel>
	);
}
