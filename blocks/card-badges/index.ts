import { tag } from '@wordpress/icons';
import { CardPartEdit } from '../../src/editor/card/CardPartEdit';
import { registerBlock } from '../../src/editor/register-block';

registerBlock( 'vitrin/card-badges', { icon: tag, edit: CardPartEdit } );
