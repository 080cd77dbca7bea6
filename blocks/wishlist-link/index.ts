import { starHalf } from '@wordpress/icons';
import { registerBlock } from '../../src/editor/register-block';
import { Edit } from './edit';
import './style.scss';

registerBlock( 'vitrin/wishlist-link', { icon: starHalf, edit: Edit } );
