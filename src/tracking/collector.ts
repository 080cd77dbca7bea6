/** Inlined in the head, so that nothing is missed before the reporter loads. */
import { collect } from './collect';

collect();
