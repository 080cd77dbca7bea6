/** Inlined in the footer of a product's page that has no loader. */
import { noteViews } from '../../shared/product-views';

noteViews();
