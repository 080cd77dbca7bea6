/** What every React feature stands on: the store of overlays and notices. */
import { dispatch, register, select, subscribe } from '@wordpress/data';
import { createElement } from '@wordpress/element';
import { uiStore } from '../../store/ui';
import { Toast } from '../notices/Toast';
import { trackOverlays } from '../overlay/history';
import { makeSidePanel } from '../overlay/side-panel';
import { renderIsland } from './render-island';
import './runtime.scss';

register( uiStore );
trackOverlays( {
	list: () => select( uiStore ).getOverlays(),
	close: dispatch( uiStore ).closeOverlay,
	onChange: ( listener ) => subscribe( listener, uiStore ),
} );
renderIsland( createElement( Toast ) );

const runtime = { actions: {}, ui: dispatch( uiStore ), makeSidePanel };

export type Runtime = typeof runtime;

window.vitrin.define( 'runtime', runtime );
