import { starEmpty } from '@wordpress/icons';
import { registerBlock } from '../../src/editor/register-block';
import { Edit } from './edit';
import './style.scss';

registerBlock( 'vitrin/wishlist-button', { icon: starEmpty, edit: Edit } );
