import { listen } from '../../shared/events';
import { here } from '../../shared/list-snapshots';

let address = here();

listen( 'vitrin:list-changed', () => ( address = here() ) );

/**
 * The address that the lists on the page belong to. When `popstate` fires, `location` has already changed.
 */
export const leftAddress = () => address;
