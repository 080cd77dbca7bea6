import { useDispatch } from '@wordpress/data';
import { useEffect, useState } from '@wordpress/element';
import { messageOf } from '../../store/api/errors';
import { fetchBlock } from '../../store/api/fetch-cards';
import { compareStore } from '../../store/compare';
import { replaceUrl } from '../overlay/history';
import { thisPageWith } from './address';

type Ids = readonly number[];

const SWITCH = '.vitrin-compare__only input';

const idsIn = ( text = '' ) =>
	text.split( ',' ).filter( Boolean ).map( Number );

export const isSame = ( a: Ids, b: Ids ) =>
	a.length === b.length && a.every( ( id ) => b.includes( id ) );

export const slotOf = ( block: HTMLElement ) =>
	block.querySelector< HTMLElement >( '.vitrin-compare__slot' );

/** The IDs that the server was asked for, and those of them that have a column. */
export function contentsOf( block: HTMLElement ) {
	const { asked, shown } =
		block.querySelector< HTMLElement >( '.vitrin-compare__result' )
			?.dataset ?? {};
	return { asked: idsIn( asked ), shown: idsIn( shown ) };
}

function draw( block: HTMLElement, slot: HTMLElement, html: string ) {
	const wasOn = slot.querySelector< HTMLInputElement >( SWITCH )?.checked;
	slot.innerHTML = html;
	slot.querySelector( SWITCH )?.toggleAttribute( 'checked', !! wasOn );
	window.vitrin.scan( slot );

	const { asked, shown } = contentsOf( block );
	if ( 'isPage' in block.dataset ) {
		replaceUrl( thisPageWith( shown ) );
	} else {
		block.hidden = ! asked.length;
	}
}

/** Keeps the block's table showing these products. One that the shop leaves out also leaves the list. */
export function useTable( block: HTMLElement, ids: Ids, isOwn: boolean ) {
	const { remove, showLinked } = useDispatch( compareStore );
	const [ error, setError ] = useState( '' );
	const [ isLoading, setIsLoading ] = useState( false );
	const [ attempt, setAttempt ] = useState( 0 );
	// The store gives a new array whenever it has read the list again.
	const key = ids.join();

	useEffect( () => {
		const wanted = idsIn( key );
		const slot = slotOf( block );
		let isCurrent = true;

		async function follow( into: HTMLElement ) {
			const before = contentsOf( block );
			if (
				! isSame( wanted, before.shown ) &&
				! isSame( wanted, before.asked )
			) {
				into.ariaBusy = 'true';
				setIsLoading( true );
				const { html } = await fetchBlock( block, wanted );
				if ( ! isCurrent ) {
					return;
				}
				draw( block, into, html );
			}
			const { shown } = contentsOf( block );
			const left = wanted.filter( ( id ) => ! shown.includes( id ) );
			if ( left.length ) {
				await ( isOwn ? remove( left ) : showLinked( shown ) );
			}
		}

		setError( '' );
		if ( slot ) {
			follow( slot )
				.catch( ( thrown ) => {
					if ( isCurrent ) {
						setError( messageOf( thrown ) );
						block.hidden = false;
					}
				} )
				.finally( () => {
					if ( isCurrent ) {
						slot.ariaBusy = null;
						setIsLoading( false );
					}
				} );
		}
		return () => {
			isCurrent = false;
		};
	}, [ block, key, isOwn, attempt, remove, showLinked ] );

	return { error, isLoading, retry: () => setAttempt( attempt + 1 ) };
}
