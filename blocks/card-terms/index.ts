import { postTerms } from '@wordpress/icons';
import { registerBlock } from '../../src/editor/register-block';
import { Edit } from './edit';

registerBlock( 'vitrin/card-terms', { icon: postTerms, edit: Edit } );
