/** Events about the cart. They wait for each other, so that a request does not change their order. */
import { logFault, report } from './data-layer';
import { itemsOf, lookUp } from './items';
import { settings } from './settings';

let last: Promise< unknown > = Promise.resolve();

export function inTurn( task: () => unknown ): void {
	last = last.then( task ).catch( logFault );
}

/** Takes the cookies of `includes/Tracking/CartChanges.php`, so that no other tab reports them too. */
export function reportChanges(): void {
	const changes = [
		...document.cookie.matchAll(
			/(vitrin_change_\w+)=(\d+)_([-\d.]+)_([\d.]+)/g
		),
	].map( ( [ , name, id, difference, price ] ) => {
		document.cookie = `${ name }=; max-age=0; path=${ settings.cookiePath }; domain=${ settings.cookieDomain }`;
		return {
			id: Number( id ),
			difference: Number( difference ),
			price: Number( price ),
		};
	} );

	if ( changes.length ) {
		inTurn( async () => {
			const items = await itemsOf( changes.map( ( { id } ) => id ) );
			for ( const [ event, sign ] of [
				[ 'remove_from_cart', -1 ],
				[ 'add_to_cart', 1 ],
			] as const ) {
				report( event, {
					items: changes.flatMap( ( { difference, price }, at ) =>
						items[ at ] && difference * sign > 0
							? {
									...items[ at ],
									price,
									quantity: difference * sign,
								}
							: []
					),
				} );
			}
		} );
	}
}

export function reportCart(): void {
	reportChanges();
	inTurn( async () => report( 'view_cart', await lookUp() ) );
}

export function reportSaved( id: number ): void {
	inTurn( async () =>
		report( 'add_to_wishlist', {
			items: ( await itemsOf( [ id ] ) ).filter( ( item ) => !! item ),
		} )
	);
}
