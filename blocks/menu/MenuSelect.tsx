import { SelectControl } from '@wordpress/components';
import { useEffect, useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import { MODERN } from '../../src/editor/fields';
import type { Binding } from '../../src/editor/fields';
import { htmlToText } from '../../src/shared/html-to-text';
import { messageOf } from '../../src/store/api/errors';
import { request } from '../../src/store/api/request';

export type MenuChoice = { menuId?: number; navigationId?: number };

type Entry = { id: number; name?: string; title?: { rendered: string } };
type Option = { value: string; label: string };

const listOf = async (
	route: string,
	kind: keyof MenuChoice
): Promise< Option[] > =>
	(
		await request< Entry[] >( {
			path: `/wp/v2/${ route }?per_page=100&_fields=id,name,title`,
			locale: 'user',
		} )
	).map( ( { id, name, title } ) => ( {
		value: `${ kind } ${ id }`,
		label: htmlToText( name ?? title?.rendered ?? '' ) || `#${ id }`,
	} ) );

/** The site editor's navigations and the classic menus, in one list. */
export function MenuSelect( {
	attributes: { menuId, navigationId },
	setAttributes,
}: Binding< MenuChoice > ) {
	const [ options, setOptions ] = useState< Option[] >();
	const [ error, setError ] = useState< string >();

	useEffect( () => {
		Promise.all( [
			listOf( 'navigation', 'navigationId' ),
			listOf( 'menus', 'menuId' ),
		] ).then(
			( lists ) => setOptions( lists.flat() ),
			( thrown ) => setError( messageOf( thrown ) )
		);
	}, [] );

	const chosen = menuId
		? `menuId ${ menuId }`
		: `navigationId ${ navigationId ?? '' }`;
	const all = [
		{ value: 'navigationId ', label: __( 'The default menu', 'vitrin' ) },
		...( options ?? [] ),
	];
	const id = menuId ?? navigationId;
	if ( id && ! all.some( ( { value } ) => value === chosen ) ) {
		all.push( {
			value: chosen,
			label: options
				? /* translators: %d: the ID of a product or term. */
					sprintf( __( '#%d (no longer available)', 'vitrin' ), id )
				: `#${ id }`,
		} );
	}

	return (
		<SelectControl
			{ ...MODERN }
			label={ __( 'Menu', 'vitrin' ) }
			help={
				error ??
				__(
					'Its items are edited where they always were: under Navigation in the site editor, or under Menus.',
					'vitrin'
				)
			}
			value={ chosen }
			options={ all }
			onChange={ ( value ) => {
				const [ kind = '', number ] = value.split( ' ' );
				setAttributes( {
					menuId: undefined,
					navigationId: undefined,
					[ kind ]: Number( number ) || undefined,
				} );
			} }
		/>
	);
}
