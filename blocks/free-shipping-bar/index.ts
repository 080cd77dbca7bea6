import { shipping } from '@wordpress/icons';
import { registerBlock } from '../../src/editor/register-block';
import { Edit } from './edit';
import './style.scss';

registerBlock( 'vitrin/free-shipping-bar', { icon: shipping, edit: Edit } );
