import { scheduled } from '@wordpress/icons';
import { registerBlock } from '../../src/editor/register-block';
import { Edit } from './edit';
import './style.scss';

registerBlock( 'vitrin/delivery-estimate', { icon: scheduled, edit: Edit } );
