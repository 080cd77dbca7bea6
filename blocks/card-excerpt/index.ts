import { postExcerpt } from '@wordpress/icons';
import { registerBlock } from '../../src/editor/register-block';
import { Edit } from './edit';

registerBlock( 'vitrin/card-excerpt', { icon: postExcerpt, edit: Edit } );
