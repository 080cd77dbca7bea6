import { Button, Flex, Modal } from '@wordpress/components';
import { useState } from '@wordpress/element';
import type { ReactNode } from 'react';
import { messageOf } from '../../store/api/errors';
import { Problem } from './search/Problem';

export type DialogProps< Item > = {
	saved: Item;
	/** Null removes the item. It rejects with the reason why nothing was saved. */
	onSave: ( item: Item | null ) => Promise< void >;
	onClose: () => void;
};

type Props< Item > = Omit< DialogProps< Item >, 'saved' > & {
	/** As it has been edited. */
	item: Item;
	title: string;
	saveLabel: string;
	/** None for an item that is new. */
	removeLabel?: string;
	children: ReactNode;
};

/** The dialog around the fields of one item of an `ItemList`. */
export function ItemDialog< Item >( {
	item,
	title,
	saveLabel,
	removeLabel,
	onSave,
	onClose,
	children,
}: Props< Item > ) {
	const [ isBusy, setIsBusy ] = useState( false );
	const [ error, setError ] = useState( '' );

	const saving = ( next: Item | null ) => ( {
		disabled: isBusy,
		accessibleWhenDisabled: true,
		onClick() {
			setIsBusy( true );
			setError( '' );
			onSave( next ).catch( ( thrown ) => {
				setError( messageOf( thrown ) );
				setIsBusy( false );
			} );
		},
	} );

	return (
		<Modal
			title={ title }
			size="medium"
			shouldCloseOnClickOutside={ false }
			onRequestClose={ onClose }
		>
			<div className="vitrin-settings__rule">
				{ children }
				<Problem text={ error } />
				<Flex>
					<Button
						__next40pxDefaultSize
						{ ...saving( item ) }
						variant="primary"
						isBusy={ isBusy }
					>
						{ saveLabel }
					</Button>
					{ removeLabel && (
						<Button
							__next40pxDefaultSize
							{ ...saving( null ) }
							isDestructive
							variant="tertiary"
						>
							{ removeLabel }
						</Button>
					) }
				</Flex>
			</div>
		</Modal>
	);
}
