/** Addresses of comparisons. See `includes/storefront/Compare/ComparePage.php`. */
const PARAMETER = 'vitrin-compare';

/** Its commas stay as they are, so that it is easy to read. */
function naming( address: string, ids: readonly number[] ): string {
	const url = new URL( address );
	url.searchParams.delete( PARAMETER );
	url.search += `${ url.search ? '&' : '' }${ PARAMETER }=${ ids }`;
	return url.href;
}

export const thisPageWith = ( ids: readonly number[] ) =>
	naming( window.location.href, ids );

export const comparisonOf = ( ids: readonly number[] ) =>
	naming(
		document.getElementById( 'vitrin-compare-shortcut' )?.dataset.url ??
			window.location.href,
		ids
	);
