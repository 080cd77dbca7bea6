import { title } from '@wordpress/icons';
import { registerBlock } from '../../src/editor/register-block';
import { Edit } from './edit';

registerBlock( 'vitrin/card-title', { icon: title, edit: Edit } );
