import { trendingDown } from '@wordpress/icons';
import { registerBlock } from '../../src/editor/register-block';
import { Edit } from './edit';
import './style.scss';

registerBlock( 'vitrin/lowest-price', { icon: trendingDown, edit: Edit } );
