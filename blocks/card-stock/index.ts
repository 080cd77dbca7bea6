import { box } from '@wordpress/icons';
import { registerBlock } from '../../src/editor/register-block';
import { Edit } from './edit';

registerBlock( 'vitrin/card-stock', { icon: box, edit: Edit } );
