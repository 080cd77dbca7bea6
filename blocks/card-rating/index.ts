import { starHalf } from '@wordpress/icons';
import { CardPartEdit } from '../../src/editor/card/CardPartEdit';
import { registerBlock } from '../../src/editor/register-block';

registerBlock( 'vitrin/card-rating', { icon: starHalf, edit: CardPartEdit } );
