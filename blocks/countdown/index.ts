import { time } from '@wordpress/icons';
import { SaveInnerBlocks } from '../../src/editor/SaveInnerBlocks';
import { registerBlock } from '../../src/editor/register-block';
import { Edit } from './edit';
import './style.scss';

registerBlock( 'vitrin/countdown', {
	icon: time,
	edit: Edit,
	save: SaveInnerBlocks,
} );
