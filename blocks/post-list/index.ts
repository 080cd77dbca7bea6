import { postList } from '@wordpress/icons';
import { INSERTED_WIDE, registerBlock } from '../../src/editor/register-block';
import { Edit } from './edit';
import './style.scss';

registerBlock( 'vitrin/post-list', {
	icon: postList,
	edit: Edit,
	variations: INSERTED_WIDE,
} );
