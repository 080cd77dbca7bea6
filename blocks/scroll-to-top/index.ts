import { arrowUp } from '@wordpress/icons';
import { registerBlock } from '../../src/editor/register-block';
import { Edit } from './edit';
import './style.scss';

registerBlock( 'vitrin/scroll-to-top', { icon: arrowUp, edit: Edit } );
