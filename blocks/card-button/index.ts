import { button } from '@wordpress/icons';
import { registerBlock } from '../../src/editor/register-block';
import { Edit } from './edit';

registerBlock( 'vitrin/card-button', { icon: button, edit: Edit } );
