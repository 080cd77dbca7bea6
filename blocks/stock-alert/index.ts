import { bell } from '@wordpress/icons';
import { registerBlock } from '../../src/editor/register-block';
import { Edit } from './edit';
import './style.scss';

registerBlock( 'vitrin/stock-alert', { icon: bell, edit: Edit } );
