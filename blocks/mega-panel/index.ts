import { columns } from '@wordpress/icons';
import { registerBlock } from '../../src/editor/register-block';
import { SaveInnerBlocks } from '../../src/editor/SaveInnerBlocks';
import { Edit } from './edit';
import './style.scss';

registerBlock( 'vitrin/mega-panel', {
	icon: columns,
	edit: Edit,
	save: SaveInnerBlocks,
} );
