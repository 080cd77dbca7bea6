import { color } from '@wordpress/icons';
import { CardPartEdit } from '../../src/editor/card/CardPartEdit';
import { registerBlock } from '../../src/editor/register-block';

registerBlock( 'vitrin/card-swatches', { icon: color, edit: CardPartEdit } );
