import { createRoot } from '@wordpress/element';
import { SettingsScreen } from './SettingsScreen';
import './settings.scss';

const root = document.getElementById( 'vitrin-settings' );
if ( root?.dataset.settings ) {
	createRoot( root ).render(
		<SettingsScreen { ...JSON.parse( root.dataset.settings ) } />
	);
}
