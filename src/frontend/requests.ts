/** What features share that needs no React: requests, and browser history. Lists are filtered and paged on this alone. */
import { ApiError } from '../store/api/errors';
import { request } from '../store/api/request';
import { followHistory } from './overlay/history';

followHistory();

// For a shop's own scripts.
Object.assign( window.vitrin, { request, ApiError } );
