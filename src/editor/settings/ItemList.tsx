import { Button } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import type { ComponentType, ReactNode } from 'react';
import { request } from '../../store/api/request';
import type { DialogProps } from './ItemDialog';
import { Problem } from './search/Problem';
import { useRoute } from './search/use-route';

type Props< Item > = {
	path: string;
	/** The name of the list in the route's requests and replies. */
	field: string;
	title: string;
	addLabel: string;
	blank: Item;
	Dialog: ComponentType< DialogProps< Item > >;
	/** What tells an item from the others. */
	keyOf: ( item: Item ) => string;
	describe: ( item: Item ) => {
		text: ReactNode;
		note?: string;
		editLabel: string;
	};
	children?: ReactNode;
};

/** A list that is saved apart from the settings, one item at a time. */
export function ItemList< Item >( {
	path,
	field,
	title,
	addLabel,
	blank,
	Dialog,
	keyOf,
	describe,
	children,
}: Props< Item > ) {
	type Reply = Record< string, Item[] >;
	const { reply, set, error } = useRoute< Reply >( path );
	const [ open, setOpen ] = useState< Item | null >( null );
	const items = reply?.[ field ] ?? [];

	/** The list is read anew, so that a colleague's changes to other items stand. */
	async function replace( before: Item, after: Item | null ) {
		const route = { path, locale: 'user' } as const;
		const all = ( await request< Reply >( route ) )[ field ] ?? [];
		const at = all.findIndex(
			( each ) => keyOf( each ) === keyOf( before )
		);
		all.splice(
			at < 0 ? all.length : at,
			1,
			...( after ? [ after ] : [] )
		);
		set(
			await request< Reply >( {
				...route,
				method: 'PUT',
				data: { [ field ]: all },
			} )
		);
		setOpen( null );
	}

	return (
		<div className="vitrin-settings__part">
			<h3>{ title }</h3>
			{ children }
			{ items.length > 0 && (
				<table aria-label={ title }>
					<tbody>
						{ items.map( ( item, at ) => {
							const { text, note, editLabel } = describe( item );
							return (
								<tr key={ at }>
									<th scope="row">
										{ text }
										<small>{ note }</small>
									</th>
									<td>
										<Button
											variant="link"
											aria-label={ editLabel }
											onClick={ () => setOpen( item ) }
										>
											{ __( 'Edit', 'vitrin' ) }
										</Button>
									</td>
								</tr>
							);
						} ) }
					</tbody>
				</table>
			) }
			<Problem text={ error } />
			<Button
				__next40pxDefaultSize
				variant="secondary"
				onClick={ () => setOpen( blank ) }
			>
				{ addLabel }
			</Button>
			{ open && (
				<Dialog
					saved={ open }
					onSave={ ( item ) => replace( open, item ) }
					onClose={ () => setOpen( null ) }
				/>
			) }
		</div>
	);
}
