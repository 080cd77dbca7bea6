import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import DependencyExtraction from '@wordpress/dependency-extraction-webpack-plugin';
import { defaultRequestToHandle } from '@wordpress/dependency-extraction-webpack-plugin/lib/util';
import { catalogues } from './tools/i18n/catalogues.mjs';
import { compileTranslations } from './tools/i18n/compile.mjs';
import { listBlocks } from './tools/setup/blocks.mjs';
import defaults from './tools/setup/compilers.mjs';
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

const handleOf = ( request ) =>
	request === '@woocommerce/data'
		? 'wc-store-data'
		: ( defaultRequestToHandle( request ) ?? request );

/**
 * The handles of the scripts that an entry imports, and of its parent. DependencyExtraction's own list also has those of
 * the entry's children, which would make the slider wait for React.
 */
function dependenciesOf( name, compilation ) {
	const parent = entry[ name ].dependOn;
	const own = compilation.chunkGraph
		.getChunkModules(
			compilation.entrypoints.get( name ).getEntrypointChunk()
		)
		.flatMap( ( module ) => module.modules ?? module )
		.filter( ( module ) => module.externalType )
		.map( ( module ) => handleOf( module.userRequest ) )
		.sort();
	const inherited = parent
		? [ ...dependenciesOf( parent, compilation ), `vitrin-${ parent }` ]
		: [];
	return [ ...new Set( [ ...inherited, ...own ] ) ];
}

/**
 * A page that was opened or cached before an update asks for its scripts afterwards, and gets those of the new build.
 * They fit neither its markup nor the scripts that it already has, so they fetch `outdated-page` instead of running.
 * A script whose address has no version runs all the same: the browser may have kept it, and it is not the page that is old.
 */
function guardScripts( compilation, version ) {
	const { ConcatSource } = compilation.compiler.webpack.sources;
	// Autoptimize's minifier dies on a regular expression straight after an arrow.
	const isOutdated = `s?.src.includes("ver=")&&document.getElementById("vitrin-config")?.text.includes("${ version }")===!1`;
	const renew = `import(new URL("outdated-page.js?ver=${ version }",s.src))`;

	for ( const [ name, { dependOn } ] of Object.entries( entry ) ) {
		const code = compilation.getAsset( `${ name }.js` )?.source;
		const isFeature = `${ code?.source() }`.includes( 'vitrin.define(' );
		if ( name === 'loader' || isFeature || dependOn ) {
			compilation.updateAsset(
				`${ name }.js`,
				new ConcatSource(
					`(s=>${ isOutdated }?${ renew }:(()=>{`,
					code,
					'\n})())(document.currentScript);'
				)
			);
		}
	}
}

const PHP_MANIFEST = 'assets.php';

/** Lists every entry's script, style and dependencies for PHP, and compiles the translations. */
const manifest = {
	apply( compiler ) {
		const { Compilation, sources } = compiler.webpack;
		compiler.hooks.thisCompilation.tap( 'Vitrin', ( compilation ) =>
			compilation.hooks.processAssets.tap(
				{
					name: 'Vitrin',
					stage: Compilation.PROCESS_ASSETS_STAGE_REPORT,
				},
				() => {
					const scripts = JSON.parse(
						compilation.getAsset( 'assets.json' ).source.source()
					);
					compilation.deleteAsset( 'assets.json' );
					// One version for all, translations too, since the loader's plan names many files and repeats compress well.
					const version = createHash( 'md5' )
						.update( JSON.stringify( scripts ) )
						.update(
							catalogues()
								.map( ( { file } ) => readFileSync( file ) )
								.join()
						)
						.digest( 'hex' );
					guardScripts( compilation, version.slice( 0, 6 ) );
					const rows = Object.entries( entry ).map(
						( [ name, source ] ) => {
							const hasScript = ! `${ source }`.endsWith(
								'.scss'
							);
							const hasStyle = !! compilation.getAsset(
								`${ name }.css`
							);
							const needs = dependenciesOf( name, compilation );
							if ( ! hasScript ) {
								compilation.deleteAsset( `${ name }.js` );
							}
							return `\t'${ name }' => [ 'script' => ${ hasScript }, 'style' => ${ hasStyle }, 'version' => '${ version.slice( 0, 6 ) }', 'dependencies' => ${ JSON.stringify( needs ) } ],\n`;
						}
					);
					compilation.emitAsset(
						PHP_MANIFEST,
						new sources.RawSource(
							`<?php\nreturn [\n${ rows.join( '' ) }];\n`
						)
					);
				}
			)
		);
		compiler.hooks.afterEmit.tap( 'Vitrin', compileTranslations );
	},
};

/** Keeps the list of blocks current under `npm run dev`. */
const blocksManifest = {
	apply( compiler ) {
		compiler.hooks.afterEmit.tap( 'Vitrin', listBlocks );
	},
};

/**
 * Many classic themes shrink `rem`, often to 10 px, which would leave our buttons too small to tap. So they get a copy of
 * each style in which a `rem` is at least 16 px.
 */
const classicStyles = {
	apply( compiler ) {
		const { Compilation, sources } = compiler.webpack;
		const atLeast = ( length, number ) =>
			`${ number < 0 ? 'min' : 'max' }(${ length },${ number * 16 }px)`;

		compiler.hooks.thisCompilation.tap( 'Vitrin', ( compilation ) =>
			compilation.hooks.processAssets.tap(
				{
					name: 'Vitrin',
					stage: Compilation.PROCESS_ASSETS_STAGE_REPORT,
				},
				() => {
					for ( const { name, source } of compilation
						.getAssets()
						.filter( ( asset ) =>
							asset.name.endsWith( '.css' )
						) ) {
						const css = String( source.source() ).replace(
							/(-?[\d.]+)rem\b(?![^{};]*\{)/g,
							atLeast
						);
						compilation.emitAsset(
							`classic/${ name }`,
							new sources.RawSource( css )
						);
					}
				}
			)
		);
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
		manifest,
		blocksManifest,
		classicStyles,
	],
};
