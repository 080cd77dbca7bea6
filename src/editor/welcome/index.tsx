import { createRoot } from '@wordpress/element';
import { propsOf } from '../../shared/island-props';
import type { ScreenData } from './types';
import { Welcome } from './Welcome';
import './welcome.scss';

const root = document.getElementById( 'vitrin-welcome' );
if ( root ) {
	createRoot( root ).render(
		<Welcome { ...propsOf< ScreenData >( root ) } />
	);
}
