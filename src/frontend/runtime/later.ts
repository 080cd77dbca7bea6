/** Notices and overlays for a feature that does its own work without React. They follow when React has arrived. */
import { showFailure } from '../../shared/features';
import type { Notice } from '../../store/ui';
import type { Runtime } from '.';

export const loadRuntime = () =>
	window.vitrin.load( 'runtime' ) as Promise< Runtime >;

/** For what the shopper can do without, should React never come. */
export function withUi( use: ( ui: Runtime[ 'ui' ] ) => unknown ): void {
	loadRuntime().then(
		( { ui } ) => use( ui ),
		() => {}
	);
}

export const announce = ( text: string ) =>
	withUi( ( ui ) => ui.announce( text ) );

/** Without React, the loader's own message says that something failed. */
export function showError( notice: Omit< Notice, 'kind' > ): void {
	loadRuntime().then(
		( { ui } ) => ui.showNotice( { kind: 'error', ...notice } ),
		showFailure
	);
}
