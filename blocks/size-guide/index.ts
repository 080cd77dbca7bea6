import { resizeCornerNE } from '@wordpress/icons';
import { registerBlock } from '../../src/editor/register-block';
import { Edit } from './edit';
import './style.scss';

registerBlock( 'vitrin/size-guide', { icon: resizeCornerNE, edit: Edit } );
