import { archive } from '@wordpress/icons';
import { INSERTED_WIDE, registerBlock } from '../../src/editor/register-block';
import { Edit } from './edit';
import './style.scss';

registerBlock( 'vitrin/category-tiles', {
	icon: archive,
	edit: Edit,
	variations: INSERTED_WIDE,
} );
