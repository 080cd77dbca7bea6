import {
	InspectorControls,
	useBlockProps,
	useInnerBlocksProps,
} from '@wordpress/block-editor';
import { useEffect, useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { Hint } from '../../src/editor/Hint';
import { useRendered } from '../../src/editor/Preview';
import type { EditProps } from '../../src/editor/register-block';
import { IMPOSSIBLE_DATE, scheduleHint } from '../../src/editor/Schedule';
import { instantOf } from '../../src/editor/typed-date';
import { useIsExample, useIsWithin } from '../../src/editor/use-editing';
import { TimeLeft } from '../../src/shared/TimeLeft';
import { CountdownControls } from './CountdownControls';
import type { Attributes } from './CountdownControls';
import { cellsOf } from './units';

const EXAMPLE_LEFT = 200000000;
const TEMPLATE = [
	[
		'core/paragraph',
		{
			placeholder: __(
				'Shown afterwards. Leave it empty to hide the countdown then.',
				'vitrin'
			),
		},
	],
];

type ClockProps = Attributes & { ends: number; hint?: string };

function Clock( { units, look, ends, hint }: ClockProps ) {
	const [ now, setNow ] = useState( () => Date.now() );
	useEffect( () => {
		const timer = setInterval( () => setNow( Date.now() ), 1000 );
		return () => clearInterval( timer );
	}, [] );

	return (
		<>
			<span className="vitrin-countdown__cells">
				<TimeLeft
					left={ ends - now }
					cells={ cellsOf( units, look, ends ) }
				/>
			</span>
			{ hint && <Hint>{ hint }</Hint> }
		</>
	);
}

function DateClock( attributes: Attributes ) {
	const [ example ] = useState( () => Date.now() + EXAMPLE_LEFT );
	const ends = useIsExample() ? example : instantOf( attributes.endsAt );

	let hint;
	if ( ends === null ) {
		hint = attributes.endsAt
			? IMPOSSIBLE_DATE
			: __(
					'Choose when it ends in the block’s settings. Until then, shoppers see nothing here.',
					'vitrin'
				);
	} else if ( ends <= Date.now() ) {
		hint = __( 'This countdown has ended.', 'vitrin' );
	} else {
		hint = scheduleHint( attributes );
	}
	return <Clock { ...attributes } ends={ ends ?? 0 } hint={ hint } />;
}

/** Only the server knows when a sale ends. */
function SaleClock( attributes: Attributes ) {
	const { html } = useRendered( 'vitrin/countdown', {
		source: 'sale',
		productId: attributes.productId,
	} );
	const ends = Number( /data-ends="(\d+)"/.exec( html ?? '' )?.[ 1 ] ?? 0 );
	const hint = __(
		'Shoppers see this only on a product whose sale is running and has one end date.',
		'vitrin'
	);
	return (
		<Clock
			{ ...attributes }
			ends={ ends }
			hint={
				ends || html === undefined
					? scheduleHint( { ...attributes, endsAt: '' } )
					: hint
			}
		/>
	);
}

export function Edit( props: EditProps< Attributes > ) {
	const { attributes } = props;
	const after = useInnerBlocksProps(
		{
			className: 'vitrin-countdown__after',
			hidden: ! useIsWithin( props.clientId ),
		},
		{ template: TEMPLATE }
	);

	return (
		<div
			{ ...useBlockProps( {
				className: `vitrin-countdown vitrin-countdown--${ attributes.look }`,
			} ) }
		>
			<InspectorControls>
				<CountdownControls { ...props } />
			</InspectorControls>
			{ attributes.source === 'sale' ? (
				<SaleClock { ...attributes } />
			) : (
				<DateClock { ...attributes } />
			) }
			<div { ...after } />
		</div>
	);
}
