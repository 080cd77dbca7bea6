/** Fills the empty shop from a public catalogue, and switches other plugins on. */
import { resolve } from 'node:path';
import { CATALOGUES } from '../../../tools/shop/catalogues.mjs';
import { php } from '../measure.mjs';

const HELPERS = `require '${ resolve( 'tests/bench/search/catalogues.php' ) }';`;

export const MAGENTO = 'magento_products( $input )';
export const SWEDISH_FOODS = "food_products( $input, '73\\d{11}' )";
export const AMERICAN_FOODS = "food_products( $input, '0\\d{12}' )";

/** Gives up to 10,000 of the products. */
export const fill = ( products, most = 'PHP_INT_MAX' ) =>
	php(
		`${ HELPERS } return fill_shop( ${ products }, ${ most } );`,
		CATALOGUES
	);

export const buildIndex = () => php( `${ HELPERS } return build_index();` );

export const switchPlugin = ( file, isOn ) =>
	php(
		`require_once ABSPATH . 'wp-admin/includes/admin.php'; wp_set_current_user( 1 ); ini_set( 'display_errors', '0' );
		// Some go on to a welcome screen, and exit.
		add_action( 'activated_plugin', fn() => remove_all_actions( 'activated_plugin' ), PHP_INT_MIN );
		${ isOn ? 'activate_plugin' : 'deactivate_plugins' }( $input );`,
		file
	);
