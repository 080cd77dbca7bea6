import { commentContent } from '@wordpress/icons';
import { registerBlock } from '../../src/editor/register-block';
import { Edit } from './edit';
import './style.scss';

registerBlock( 'vitrin/reviews', { icon: commentContent, edit: Edit } );
