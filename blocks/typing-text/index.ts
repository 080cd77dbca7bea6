import { keyboard } from '@wordpress/icons';
import { registerBlock } from '../../src/editor/register-block';
import { Edit } from './edit';
import './style.scss';

registerBlock( 'vitrin/typing-text', { icon: keyboard, edit: Edit } );
