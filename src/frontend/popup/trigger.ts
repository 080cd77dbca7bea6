/** Waits for a popup's moment without React, which is fetched only for a popup that is going to open. */
import { wasSeen } from './seen';
import { whenTriggered } from './triggers';

window.vitrin.define( 'popup-trigger', {
	async mount( holder ) {
		const { trigger, key = '' } = holder.dataset;
		if ( trigger !== 'preview' ) {
			await whenTriggered( holder.dataset );
		}
		if ( trigger === 'preview' || ! wasSeen( key ) ) {
			window.vitrin.load( 'popup' ).then(
				( popup ) => popup.mount?.( holder ),
				// The shopper has not asked for it, and misses nothing.
				() => {}
			);
		}
	},
} );
