import { flipHorizontal } from '@wordpress/icons';
import { registerBlock } from '../../src/editor/register-block';
import { Edit } from './edit';
import './style.scss';

registerBlock( 'vitrin/compare-button', { icon: flipHorizontal, edit: Edit } );
