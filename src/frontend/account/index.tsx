import { dispatch } from '@wordpress/data';
import { __ } from '@wordpress/i18n';
import { closeWhenLeft } from '../../shared/dropdown';
import { uiStore } from '../../store/ui';
import { Overlay } from '../overlay/Overlay';
import { renderIsland } from '../runtime/render-island';
import { LOGIN, Login } from './Login';
import './account.scss';

let isRendered = false;

function open( link: HTMLElement ) {
	if ( ! isRendered ) {
		isRendered = true;
		renderIsland(
			<Overlay
				id={ LOGIN }
				title={ __( 'Your account', 'vitrin' ) }
				placement="centre"
			>
				<Login
					formUrl={ link.dataset.form ?? '' }
					pageUrl={ link.getAttribute( 'href' ) ?? '' }
				/>
			</Overlay>
		);
	}
	dispatch( uiStore ).openOverlay( LOGIN );
}

window.vitrin.define( 'account', { mount: closeWhenLeft, actions: { open } } );
