import { Button, CheckboxControl } from '@wordpress/components';
import { useEffect, useRef } from '@wordpress/element';
import { __, _x, sprintf } from '@wordpress/i18n';
import type { Part } from './types';

type Props = {
	part: Part;
	isChosen: boolean;
	isBusy: boolean;
	onChoose: ( isChosen: boolean ) => void;
	onRestore: () => void;
};

/** The real page at a laptop's width, scaled down to the card. */
function Miniature( { url, title }: { url: string; title: string } ) {
	const frame = useRef< HTMLDivElement >( null );

	useEffect( () => {
		const holder = frame.current;
		const observer = new window.ResizeObserver( () =>
			holder?.style.setProperty(
				'--vitrin-width',
				`${ holder.clientWidth }`
			)
		);
		if ( holder ) {
			holder.inert = true;
			observer.observe( holder );
		}
		return () => observer.disconnect();
	}, [] );

	return (
		<div ref={ frame } className="vitrin-part__preview">
			<iframe src={ url } title={ title } loading="lazy" />
		</div>
	);
}

export function PartCard( {
	part,
	isChosen,
	isBusy,
	onChoose,
	onRestore,
}: Props ) {
	const { name, title, obstacle, isApplied, previewUrl } = part;
	const previewLabel = sprintf(
		/* translators: %s: a part of the storefront, such as "Header". */
		__( 'Preview: %s', 'vitrin' ),
		title
	);

	return (
		<li className={ `vitrin-part vitrin-part--${ name }` }>
			{ previewUrl && (
				<Miniature url={ previewUrl } title={ previewLabel } />
			) }
			<div className="vitrin-part__text">
				{ isApplied || obstacle ? (
					<strong>{ title }</strong>
				) : (
					<CheckboxControl
						__nextHasNoMarginBottom
						label={ title }
						checked={ isChosen }
						onChange={ onChoose }
					/>
				) }
				{ isApplied && (
					<span className="vitrin-part__state">
						{ __( 'In use', 'vitrin' ) }
					</span>
				) }
				{ part.isPartlyApplied && (
					<span className="vitrin-part__state">
						{ __( 'Partly in use', 'vitrin' ) }
					</span>
				) }
				<p>{ obstacle || part.description }</p>
				{ previewUrl && (
					<Button
						variant="link"
						href={ previewUrl }
						target="_blank"
						aria-label={ previewLabel }
					>
						{ _x( 'Preview', 'a button', 'vitrin' ) }
					</Button>
				) }
				{ part.editUrl && (
					<Button
						variant="link"
						href={ part.editUrl }
						aria-label={ `${ __( 'Edit', 'vitrin' ) }: ${ title }` }
					>
						{ __( 'Edit', 'vitrin' ) }
					</Button>
				) }
				{ part.canRestore && (
					<Button
						variant="link"
						aria-label={ sprintf(
							/* translators: %s: a part of the storefront, such as "Header". */
							__( 'Restore: %s', 'vitrin' ),
							title
						) }
						disabled={ isBusy }
						accessibleWhenDisabled
						onClick={ onRestore }
					>
						{ _x(
							'Restore',
							'a button that undoes a part of the storefront',
							'vitrin'
						) }
					</Button>
				) }
			</div>
		</li>
	);
}
