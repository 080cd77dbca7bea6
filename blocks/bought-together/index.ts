import { plusCircle } from '@wordpress/icons';
import { INSERTED_WIDE, registerBlock } from '../../src/editor/register-block';
import { Edit } from './edit';
import './style.scss';

registerBlock( 'vitrin/bought-together', {
	icon: plusCircle,
	edit: Edit,
	variations: INSERTED_WIDE,
} );
