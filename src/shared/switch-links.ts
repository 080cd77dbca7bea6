import { here } from './list-snapshots';

let address = here();

/**
 * The links of a `locale-switcher` block were made for the address that the page came with. Once that has changed,
 * they ask the server to switch the new one: see `includes/storefront/Switcher/SwitchAddresses.php`.
 */
export function updateSwitchLinks(): void {
	if ( here() === address ) {
		return;
	}
	address = here();
	document
		.querySelectorAll< HTMLAnchorElement >( 'a[data-vitrin-switch]' )
		.forEach( ( link ) => {
			const url = new URL( window.location.href );
			url.hash = '';
			url.searchParams.set(
				'vitrin-switch',
				link.dataset.vitrinSwitch ?? ''
			);
			link.href = url.href;
		} );
}
