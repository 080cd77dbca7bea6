import { chevronUp } from '@wordpress/icons';
import { registerBlock } from '../../src/editor/register-block';
import { Edit } from './edit';
import './style.scss';

registerBlock( 'vitrin/scroll-to-top', { icon: chevronUp, edit: Edit } );
