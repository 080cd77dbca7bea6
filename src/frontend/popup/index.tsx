import { dispatch, select } from '@wordpress/data';
import { flushSync } from '@wordpress/element';
import { linkedElement } from '../../shared/clicks';
import { uiStore } from '../../store/ui';
import { renderIsland } from '../runtime/render-island';
import { followSchedule, phaseOf } from '../schedule/phases';
import { isShopperBusy } from './interruptions';
import { Popup } from './Popup';
import { markSeen, wasSeen } from './seen';
import './popup.scss';

const RETRY = 1000;

const ids = new Map< HTMLElement, string >();

function open(
	holder: HTMLElement,
	options: { isStacked?: boolean; ownsHistory?: boolean }
) {
	const isFirst = ! ids.has( holder );
	const id = ids.get( holder ) ?? `popup-${ holder.id || ids.size + 1 }`;
	const content = holder.firstElementChild;
	if ( isFirst && content ) {
		ids.set( holder, id );
		flushSync( () =>
			renderIsland(
				<Popup
					id={ id }
					settings={ holder.dataset }
					content={ content }
				/>
			)
		);
		followSchedule(
			holder,
			( phase ) =>
				phase === 'over' &&
				select( uiStore ).isOverlayOpen( id ) &&
				dispatch( uiStore ).closeOverlay( id )
		);
	}
	dispatch( uiStore ).openOverlay( id, options );
}

/** `trigger.ts` calls it when the popup's moment has come. */
async function mount( holder: HTMLElement ) {
	const { trigger, key = '', days } = holder.dataset;
	const isPreview = trigger === 'preview';
	const isDone = () => ids.has( holder ) || ( ! isPreview && wasSeen( key ) );

	while ( ! isDone() && ( await phaseOf( holder ) ) === 'running' ) {
		// The shopper may have opened it by a link while we waited for the server's time.
		if (
			isDone() ||
			select( uiStore ).getTopOverlay() ||
			isShopperBusy()
		) {
			await new Promise( ( resolve ) => setTimeout( resolve, RETRY ) );
			continue;
		}
		open( holder, { ownsHistory: false } );
		if ( ! isPreview ) {
			markSeen( key, Number( days ) );
		}
		return;
	}
}

window.vitrin.define( 'popup', {
	mount,
	actions: {
		async open( link ) {
			const holder = linkedElement( link );
			if ( holder && ( await phaseOf( holder ) ) === 'running' ) {
				open( holder, { isStacked: true } );
				if ( holder.dataset.vitrin ) {
					markSeen(
						holder.dataset.key ?? '',
						Number( holder.dataset.days )
					);
				}
			}
		},
	},
} );
