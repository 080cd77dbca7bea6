import { currencyDollar } from '@wordpress/icons';
import { registerBlock } from '../../src/editor/register-block';
import { Edit } from './edit';

registerBlock( 'vitrin/card-price', { icon: currencyDollar, edit: Edit } );
