import { megaphone } from '@wordpress/icons';
import { SaveInnerBlocks } from '../../src/editor/SaveInnerBlocks';
import { registerBlock } from '../../src/editor/register-block';
import { Edit } from './edit';
import './style.scss';

registerBlock( 'vitrin/campaign-bar', {
	icon: megaphone,
	edit: Edit,
	save: SaveInnerBlocks,
} );
