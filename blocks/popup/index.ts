import { overlayText } from '@wordpress/icons';
import { SaveInnerBlocks } from '../../src/editor/SaveInnerBlocks';
import { registerBlock } from '../../src/editor/register-block';
import { Edit } from './edit';
import './style.scss';

registerBlock( 'vitrin/popup', {
	icon: overlayText,
	edit: Edit,
	save: SaveInnerBlocks,
} );
