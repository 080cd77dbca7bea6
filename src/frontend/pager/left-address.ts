import { listen } from '../../shared/events';
import { here } from '../../shared/list-snapshots';

let address = here();

listen( 'vitrin:list-changed', () => ( address = here() ) );

/** The address that the lists on the page belong to. By the time that Back is heard of, the browser shows another. */
export const leftAddress = () => address;
