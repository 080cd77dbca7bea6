import { image } from '@wordpress/icons';
import { registerBlock } from '../../src/editor/register-block';
import { SaveInnerBlocks } from '../../src/editor/SaveInnerBlocks';
import { Edit } from './edit';

registerBlock( 'vitrin/card-image', {
	icon: image,
	edit: Edit,
	save: SaveInnerBlocks,
} );
