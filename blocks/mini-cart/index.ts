import { cart } from '@wordpress/icons';
import { registerBlock } from '../../src/editor/register-block';
import { Edit } from './edit';
import './style.scss';

registerBlock( 'vitrin/mini-cart', { icon: cart, edit: Edit } );
