/**
 * This site's name for a cookie or storage key. A network's sites on one host share the browser's storage, so all but
 * the main one add a suffix: see `includes/platform/Network/Sites.php`.
 */
export const siteName = ( name: string ) =>
	name +
	( ( document.getElementById( 'vitrin-site' ) as HTMLMetaElement | null )
		?.content ?? '' );
