import { details } from '@wordpress/icons';
import { registerBlock } from '../../src/editor/register-block';
import { SaveInnerBlocks } from '../../src/editor/SaveInnerBlocks';
import { Edit } from './edit';
import './style.scss';

registerBlock( 'vitrin/collapsible', {
	icon: details,
	edit: Edit,
	save: SaveInnerBlocks,
} );
