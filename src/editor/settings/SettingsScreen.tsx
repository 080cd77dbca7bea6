import { Button, Notice, SearchControl } from '@wordpress/components';
import { Fragment, flushSync, useEffect, useState } from '@wordpress/element';
import { __, _n, sprintf } from '@wordpress/i18n';
import type { FormEvent, ReactNode } from 'react';
import { messageOf } from '../../store/api/errors';
import { request } from '../../store/api/request';
import { Badges } from './badges/Badges';
import { findSettings } from './find-settings';
import { EarlyStatus } from './search/EarlyStatus';
import { OpenSearch } from './search/OpenSearch';
import { Problem } from './search/Problem';
import { SearchIndex } from './search/SearchIndex';
import { SearchReport } from './search/SearchReport';
import { SearchRules } from './search/SearchRules';
import { SettingField } from './SettingField';
import { YithImport } from './YithImport';
import type { ScreenData, Value, Values } from './types';

/** A list is typed with commas, and may have spaces and empty places. */
const tidied = ( edits: Values ) =>
	Object.fromEntries(
		Object.entries( edits ).map( ( [ name, value ] ) => [
			name,
			Array.isArray( value )
				? value.map( ( each ) => each.trim() ).filter( Boolean )
				: value,
		] )
	);

export function SettingsScreen( {
	groups,
	schema,
	values,
	hasShop,
	hasYith,
	synonymFaults,
	mayConnect,
}: ScreenData ) {
	const [ saved, setSaved ] = useState( values );
	const [ edits, setEdits ] = useState< Values >( {} );
	const [ isSaving, setIsSaving ] = useState( false );
	const [ result, setResult ] = useState< {
		status: 'success' | 'error';
		text: string;
	} | null >( null );
	const [ query, setQuery ] = useState( '' );
	const found = findSettings( groups, query );
	const count = found.flatMap( ( { fields } ) =>
		Object.keys( fields )
	).length;
	const isDirty = Object.entries( edits ).some(
		( [ name, value ] ) => String( value ) !== String( saved[ name ] )
	);

	useEffect( () => {
		const warn = ( event: Event ) => isDirty && event.preventDefault();
		window.addEventListener( 'beforeunload', warn );
		return () => window.removeEventListener( 'beforeunload', warn );
	}, [ isDirty ] );

	async function save( event: FormEvent ) {
		event.preventDefault();
		setIsSaving( true );
		setResult( null );
		try {
			// Only the edits are sent, so that a colleague's changes to other settings stand.
			setSaved(
				await request< Values >( {
					path: '/vitrin/v1/settings',
					method: 'PUT',
					data: tidied( edits ),
					locale: 'user',
				} )
			);
			setEdits( ( now ) =>
				Object.fromEntries(
					Object.entries( now ).filter(
						( [ name, value ] ) => edits[ name ] !== value
					)
				)
			);
			setResult( {
				status: 'success',
				text: __( 'Settings saved.', 'vitrin' ),
			} );
		} catch ( error ) {
			setResult( { status: 'error', text: messageOf( error ) } );
		}
		setIsSaving( false );
	}

	function edit( name: string, value: Value ) {
		setEdits( { ...edits, [ name ]: value } );
		setResult( null );
	}

	/** Starts a line for the owner to finish. */
	function addSynonym( words: string ) {
		const lines = `${ edits.search_synonyms ?? saved.search_synonyms }`;
		flushSync( () => {
			setQuery( '' );
			edit(
				'search_synonyms',
				`${ lines.trimEnd() }\n${ words }, `.trimStart()
			);
		} );
		const field = document.querySelector< HTMLTextAreaElement >(
			'[name=search_synonyms]'
		);
		field?.setSelectionRange( field.value.length, field.value.length );
		field?.focus();
	}

	/** What is shown under a setting. */
	const belongingTo: Record< string, ReactNode > = {
		new_badge_days: <Badges />,
		search_synonyms: (
			<>
				{ saved.search_synonyms === values.search_synonyms && (
					<Problem text={ synonymFaults.join( ' ' ) } />
				) }
				<SearchRules />
			</>
		),
		search_report: saved.search_report && (
			<SearchReport onAddSynonym={ addSynonym } />
		),
		search_early: (
			<>
				{ saved.search_early && <EarlyStatus /> }
				<SearchIndex />
				{ mayConnect && <OpenSearch /> }
			</>
		),
	};

	return (
		<form className="vitrin-settings" onSubmit={ save }>
			<SearchControl
				__nextHasNoMarginBottom
				label={ __( 'Search the settings', 'vitrin' ) }
				placeholder={ __( 'Search the settings', 'vitrin' ) }
				value={ query }
				onChange={ setQuery }
				// Enter would save the form.
				onKeyDown={ ( event ) =>
					event.key === 'Enter' && event.preventDefault()
				}
			/>
			<p role="status" className="vitrin-settings__found">
				{ query.trim() &&
					sprintf(
						/* translators: %d: a number. */
						_n(
							'%d setting found.',
							'%d settings found.',
							count,
							'vitrin'
						),
						count
					) }
			</p>
			{ found.map( ( { title, fields } ) => (
				<section key={ title } className="vitrin-settings__group">
					<h2>{ title }</h2>
					{ Object.entries( fields ).map( ( [ name, wording ] ) => (
						<Fragment key={ name }>
							<SettingField
								{ ...wording }
								name={ name }
								rules={ schema[ name ] }
								value={ edits[ name ] ?? saved[ name ] }
								onChange={ ( value ) => edit( name, value ) }
							/>
							{ hasShop && belongingTo[ name ] }
						</Fragment>
					) ) }
					{ hasYith && 'ajaxWishlistCounter' in fields && (
						<YithImport />
					) }
				</section>
			) ) }
			<div className="vitrin-settings__footer">
				<Button
					__next40pxDefaultSize
					variant="primary"
					type="submit"
					isBusy={ isSaving }
					disabled={ isSaving }
					accessibleWhenDisabled
				>
					{ __( 'Save settings', 'vitrin' ) }
				</Button>
				{ result && (
					<Notice status={ result.status } isDismissible={ false }>
						{ result.text }
					</Notice>
				) }
			</div>
		</form>
	);
}
