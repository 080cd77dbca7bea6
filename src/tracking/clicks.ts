import { isPlainClick } from '../shared/clicks';
import { report } from './data-layer';
import { listed, noteOrigin } from './items';
import { settings } from './settings';
import type { Signal } from './signals';

/** Any click in a list's entry ties the product to that list. One on its link is `select_item`. */
export function followClick( signal: Signal ): void {
	const { href = '' } = signal;
	const event = signal.event as MouseEvent | undefined;
	const item = listed( signal );
	noteOrigin( item );

	if (
		! href.startsWith( item.productlink ?? '#' ) ||
		href.includes( 'add-to-cart=' ) ||
		( event?.button ?? 0 ) > 1
	) {
		return;
	}

	// Only a tag manager that has really loaded will call back, and only a click that is still under way can be held.
	const isHeld =
		'google_tag_manager' in window &&
		settings.timeout &&
		event?.eventPhase &&
		isPlainClick( event ) &&
		! ( event.target as Element ).closest( 'a[target]' );
	let hasLeft = false;
	const leave = () => {
		if ( ! hasLeft ) {
			hasLeft = true;
			window.location.assign( href );
		}
	};

	if ( isHeld ) {
		event.preventDefault();
		setTimeout( leave, settings.timeout );
	}
	report(
		'select_item',
		{ item_list_name: item.item_list_name, items: [ item ] },
		isHeld ? { eventCallback: leave, eventTimeout: settings.timeout } : {}
	);
}
