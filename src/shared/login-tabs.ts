/** Turns the two columns of WooCommerce's login form into tabs, named by their own headings. */
export function makeLoginTabs( root: ParentNode, first = 0 ): void {
	const columns = root.querySelector( '#customer_login' );
	const panels = [
		...( columns?.querySelectorAll< HTMLElement >(
			':scope > div:has(> h2)'
		) ?? [] ),
	];
	const list = Object.assign( document.createElement( 'div' ), {
		className: 'vitrin-login-tabs',
		role: 'tablist',
	} );

	const tabs = panels.map( ( panel, at ) => {
		const heading = panel.querySelector( 'h2' );
		const tab = Object.assign( document.createElement( 'button' ), {
			type: 'button',
			role: 'tab',
			id: `vitrin-login-tab-${ at }`,
			textContent: heading?.textContent,
		} );
		heading?.remove();
		panel.role = 'tabpanel';
		panel.setAttribute( 'aria-labelledby', tab.id );
		tab.onclick = () => show( at );
		tab.onkeydown = ( { key } ) => {
			if ( key === 'ArrowLeft' || key === 'ArrowRight' ) {
				show( ( at + 1 ) % panels.length )?.focus();
			}
		};
		return tab;
	} );

	function show( chosen: number ): HTMLElement | undefined {
		tabs.forEach( ( tab, at ) => {
			tab.ariaSelected = `${ at === chosen }`;
			tab.tabIndex = at === chosen ? 0 : -1;
			panels[ at ]?.toggleAttribute( 'hidden', at !== chosen );
		} );
		return tabs[ chosen ];
	}

	if ( tabs.length > 1 ) {
		list.append( ...tabs );
		columns?.before( list );
		show( first );
	}
}
