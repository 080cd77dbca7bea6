import { pinSmall } from '@wordpress/icons';
import { registerBlock } from '../../src/editor/register-block';
import { Edit } from './edit';
import './style.scss';

registerBlock( 'vitrin/sticky-product-bar', { icon: pinSmall, edit: Edit } );
