import { header } from '@wordpress/icons';
import { registerBlock } from '../../src/editor/register-block';
import { SaveInnerBlocks } from '../../src/editor/SaveInnerBlocks';
import { Edit } from './edit';
import './style.scss';

registerBlock( 'vitrin/header', {
	icon: header,
	edit: Edit,
	save: SaveInnerBlocks,
} );
