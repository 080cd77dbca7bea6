import { readdirSync } from 'node:fs';
import DependencyExtraction from '@wordpress/dependency-extraction-webpack-plugin';
import { listBlocks } from './tools/setup/blocks.mjs';
import { classicStyles } from './tools/setup/classic-styles.mjs';
import defaults from './tools/setup/compilers.mjs';
import { manifest } from './tools/setup/manifest.mjs';
import { ROOT } from './tools/setup/paths.mjs';

/**
 * Each entry becomes the script and style handle `vitrin-<name>`. A feature is
 * an entry rather than a lazy chunk, because only registered scripts are translated.
 */
const entry = {
	base: './src/frontend/styles/base.scss',
	card: './src/frontend/styles/card.scss',
	'card-blocks': './src/frontend/styles/card-blocks.scss',
	controls: './src/frontend/styles/controls.scss',
	grid: './src/frontend/styles/grid.scss',
	list: './src/frontend/styles/list.scss',
	masonry: './src/frontend/first-paint/masonry.ts',
	'first-paint': './src/frontend/first-paint/index.ts',
	'currency-check': './src/frontend/first-paint/currency-check.ts',
	'lean-page': './src/frontend/first-paint/lean-page.ts',
	'note-view': './src/frontend/first-paint/note-view.ts',
	'locale-switcher': './src/frontend/locale-switcher/index.ts',
	loader: './src/frontend/loader/index.ts',
	starter: './src/frontend/starter/index.ts',
	modules: './src/frontend/modules.ts',
	requests: { import: './src/frontend/requests.ts', dependOn: 'modules' },
	runtime: {
		import: './src/frontend/runtime/index.ts',
		dependOn: 'requests',
	},
	slider: { import: './src/frontend/slider/index.ts', dependOn: 'modules' },
	cart: { import: './src/frontend/cart/index.tsx', dependOn: 'runtime' },
	product: { import: './src/frontend/product/index.ts', dependOn: 'cart' },
	'card-sizes': {
		import: './src/frontend/card-sizes/index.tsx',
		dependOn: 'cart',
	},
	'quick-view': {
		import: './src/frontend/quick-view/index.tsx',
		dependOn: 'product',
	},
	lightbox: {
		import: './src/frontend/lightbox/index.tsx',
		dependOn: 'runtime',
	},
	gallery: { import: './src/frontend/gallery/index.ts', dependOn: 'slider' },
	pager: { import: './src/frontend/pager/index.ts', dependOn: 'requests' },
	browse: { import: './src/frontend/browse/index.ts', dependOn: 'requests' },
	search: { import: './src/frontend/search/index.tsx', dependOn: 'runtime' },
	header: './src/frontend/header/index.ts',
	'header-sticky': './src/frontend/header/sticky.scss',
	'header-transparent': './src/frontend/header/transparent.scss',
	menu: './src/frontend/menu/index.ts',
	'menu-panel': {
		import: './src/frontend/menu-panel/index.ts',
		dependOn: 'runtime',
	},
	wishlist: { import: './src/frontend/wishlist/index.tsx', dependOn: 'cart' },
	reviews: {
		import: './src/frontend/reviews/index.ts',
		dependOn: 'runtime',
	},
	'size-guide': {
		import: './src/frontend/size-guide/index.tsx',
		dependOn: 'runtime',
	},
	'shared-content': './src/editor/shared-content/index.tsx',
	compare: {
		import: './src/frontend/compare/index.tsx',
		dependOn: 'runtime',
	},
	'recently-viewed': {
		import: './src/frontend/recently-viewed/index.ts',
		dependOn: 'runtime',
	},
	'bought-together': {
		import: './src/frontend/bought-together/index.ts',
		dependOn: 'cart',
	},
	'stock-alert': {
		import: './src/frontend/stock-alert/index.tsx',
		dependOn: 'runtime',
	},
	account: {
		import: './src/frontend/account/index.tsx',
		dependOn: 'runtime',
	},
	'classic-cart': {
		import: './src/frontend/classic-cart/index.ts',
		dependOn: 'runtime',
	},
	classic: './src/frontend/styles/classic.scss',
	'classic-loop': './src/frontend/styles/classic-loop.scss',
	'classic-page': './src/frontend/styles/classic-page.scss',
	'classic-tools': './src/frontend/styles/classic-tools.scss',
	'theme-look': './src/frontend/theme-look/index.ts',
	'theme-cart': './src/frontend/theme-look/theme-cart.ts',
	'classic-gallery': './src/frontend/classic-gallery/index.ts',
	terms: { import: './src/frontend/terms/index.ts', dependOn: 'runtime' },
	forms: './src/frontend/forms/index.ts',
	checkout: './src/frontend/styles/checkout.scss',
	tabs: './src/frontend/tabs/index.ts',
	'card-swatches': './src/frontend/card-swatches/index.ts',
	'campaign-bar': './src/frontend/campaign-bar/index.ts',
	schedule: './src/frontend/schedule/index.ts',
	'popup-trigger': './src/frontend/popup/trigger.ts',
	popup: { import: './src/frontend/popup/index.tsx', dependOn: 'runtime' },
	countdown: './src/frontend/countdown/index.tsx',
	counter: './src/frontend/counter/index.tsx',
	'typing-text': './src/frontend/typing-text/index.tsx',
	'scroll-to-top': './src/frontend/scroll-to-top/index.ts',
	'next-page': './src/frontend/next-page/index.ts',
	'outdated-page': './src/frontend/outdated-page/index.ts',
	'page-transition': './src/frontend/page-transition/index.ts',
	'tracking-collector': './src/tracking/collector.ts',
	'tracking-checkout': './src/tracking/checkout-methods.ts',
	tracking: './src/tracking/index.ts',
	'tracking-debug': './src/tracking/debug/index.ts',
	'term-screen': './src/editor/term-screen/index.ts',
	fields: './src/editor/product-fields/index.ts',
	'classic-template': './src/editor/classic-template/index.tsx',
	settings: './src/editor/settings/index.tsx',
	welcome: './src/editor/welcome/index.tsx',
	'sample-checkout': './src/editor/welcome/sample-checkout.scss',
	editor: './src/editor/editor.scss',
	...Object.fromEntries(
		readdirSync( new URL( 'blocks', import.meta.url ) ).map( ( name ) => [
			`block-${ name }`,
			`./blocks/${ name }/index.ts`,
		] )
	),
};

/** Keeps the list of blocks current under `npm run dev`. */
const blocksManifest = {
	apply( compiler ) {
		compiler.hooks.afterEmit.tap( 'Vitrin', listBlocks );
	},
};

export default {
	...defaults,
	entry,
	output: {
		path: `${ ROOT }/build`,
		// `buildForPhp` in tools/setup/build.mjs writes these, while webpack runs.
		clean: { keep: /^(vendor_prefixed|blocks-manifest\.php|classes\.php)/ },
	},
	plugins: [
		...defaults.plugins,
		new DependencyExtraction( {
			combineAssets: true,
			outputFormat: 'json',
			requestToExternal: ( request ) =>
				request === '@woocommerce/data' ? [ 'wc', 'data' ] : undefined,
		} ),
		manifest( entry ),
		blocksManifest,
		classicStyles,
	],
};
