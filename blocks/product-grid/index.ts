import { grid } from '@wordpress/icons';
import { registerBlock } from '../../src/editor/register-block';
import { SaveInnerBlocks } from '../../src/editor/SaveInnerBlocks';
import { Edit } from './edit';
import { variations } from './kinds';
import { transforms } from './transforms';
import './style.scss';

registerBlock( 'vitrin/product-grid', {
	icon: grid,
	edit: Edit,
	save: SaveInnerBlocks,
	variations,
	transforms,
} );
