import { Button, Notice } from '@wordpress/components';
import { useRef, useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { ApiError, messageOf } from '../../store/api/errors';
import { request } from '../../store/api/request';
import { LeanPagesOffer } from './LeanPagesOffer';
import { PartCard } from './PartCard';
import type { Part, ScreenData } from './types';

type Change = 'apply' | 'restore';

async function ask( data?: Partial< Record< Change, string[] > > ) {
	const reply = await request< { parts?: Part[] } | null >( {
		path: '/vitrin/v1/setup',
		method: data ? 'POST' : 'GET',
		data,
		locale: 'user',
	} );
	if ( ! Array.isArray( reply?.parts ) ) {
		throw new ApiError( 'unknown_error' );
	}
	return reply.parts;
}

export function Welcome( { parts: initial, links, isLean }: ScreenData ) {
	const bar = useRef< HTMLDivElement >( null );
	const [ parts, setParts ] = useState( initial );
	const [ declined, setDeclined ] = useState< Record< string, boolean > >(
		{}
	);
	const [ pending, setPending ] = useState< Change | null >( null );
	const [ result, setResult ] = useState< {
		status: 'success' | 'error';
		text: string;
	} | null >( null );

	const namesOf = ( test: ( part: Part ) => boolean ) =>
		parts.filter( test ).map( ( { name } ) => name );
	// A part that the owner has changed since applying it is applied again only if they tick it.
	const chosen = namesOf(
		( { name, obstacle, isApplied, wasApplied } ) =>
			! obstacle && ! isApplied && ! ( declined[ name ] ?? wasApplied )
	);
	const restorable = namesOf( ( { canRestore } ) => canRestore );

	async function change( kind: Change, names: string[] ) {
		setPending( kind );
		setResult( null );
		try {
			setParts( await ask( { [ kind ]: names } ) );
			setResult( {
				status: 'success',
				text:
					kind === 'apply'
						? __(
								'Your storefront is live. If your site has a page cache, purge it to show the change.',
								'vitrin'
							)
						: __(
								'What you had before is back, and what you have chosen since stays. If your site has a page cache, purge it to show the change.',
								'vitrin'
							),
			} );
		} catch ( error ) {
			setResult( { status: 'error', text: messageOf( error ) } );
			// Reload the parts, since some of the change may have gone through.
			ask().then( setParts, () => {} );
		}
		setPending( null );
	}

	return (
		<div className="vitrin-welcome">
			<p className="vitrin-welcome__lead">
				{ __(
					'This is your shop with Vitrin. Choose the parts you want, and apply them. Nothing changes until you do, and one click brings back what you had.',
					'vitrin'
				) }
			</p>
			<div ref={ bar } className="vitrin-welcome__bar" tabIndex={ -1 }>
				<Button
					__next40pxDefaultSize
					variant="primary"
					isBusy={ pending === 'apply' }
					disabled={ !! pending || ! chosen.length }
					accessibleWhenDisabled
					onClick={ () => change( 'apply', chosen ) }
				>
					{ __( 'Apply the chosen parts', 'vitrin' ) }
				</Button>
				<Button
					__next40pxDefaultSize
					variant="secondary"
					isBusy={ pending === 'restore' }
					disabled={ !! pending || ! restorable.length }
					accessibleWhenDisabled
					onClick={ () => change( 'restore', restorable ) }
				>
					{ __( 'Restore what I had', 'vitrin' ) }
				</Button>
				<span className="vitrin-welcome__links">
					<a href={ links.site }>
						{ __( 'View the shop', 'vitrin' ) }
					</a>
					<a href={ links.editor }>
						{ __( 'Edit the design', 'vitrin' ) }
					</a>
					<a href={ links.settings }>
						{ __( 'Settings', 'vitrin' ) }
					</a>
				</span>
				{ result && (
					<Notice status={ result.status } isDismissible={ false }>
						{ result.text }
					</Notice>
				) }
			</div>
			<ul className="vitrin-welcome__parts">
				{ parts.map( ( part ) => (
					<PartCard
						key={ part.name }
						part={ part }
						isChosen={ chosen.includes( part.name ) }
						isBusy={ !! pending }
						onChoose={ ( isChosen ) =>
							setDeclined( {
								...declined,
								[ part.name ]: ! isChosen,
							} )
						}
						onRestore={ () => {
							// The button is about to go, and focus must not go with it.
							bar.current?.focus( { preventScroll: true } );
							change( 'restore', [ part.name ] );
						} }
					/>
				) ) }
			</ul>
			{ isLean !== null && <LeanPagesOffer wasOn={ isLean } /> }
		</div>
	);
}
