/** What every React feature stands on: the stores, the overlay, notices and history. */
import { register } from '@wordpress/data';
import { createElement } from '@wordpress/element';
import { ApiError } from '../../store/api/errors';
import { request } from '../../store/api/request';
import { uiStore } from '../../store/ui';
import { Toast } from '../notices/Toast';
import { trackOverlays } from '../overlay/history';
import { renderIsland } from './render-island';
import './runtime.scss';

register( uiStore );
trackOverlays();
renderIsland( createElement( Toast ) );

// For a shop's own scripts.
Object.assign( window.vitrin, { request, ApiError } );
