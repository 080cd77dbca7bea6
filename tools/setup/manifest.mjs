/** Gives a build its version, and tells PHP what was built. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
// @ts-expect-error -- The package has no types for this file.
import { defaultRequestToHandle } from '@wordpress/dependency-extraction-webpack-plugin/lib/util';
import { catalogues } from '../i18n/catalogues.mjs';
import { compileTranslations } from '../i18n/compile.mjs';

/** @typedef {import('webpack').Compilation} Compilation */

/** @param {string} request */
const handleOf = ( request ) =>
	request === '@woocommerce/data'
		? 'wc-store-data'
		: ( defaultRequestToHandle( request ) ?? request );

/**
 * The handles of the scripts that an entry imports, and of its parent. DependencyExtraction's own list also has those of
 * the entry's children, which would make the slider wait for React.
 *
 * @param {string}      name
 * @param {Compilation} compilation
 * @return {string[]} Each handle once.
 */
function dependenciesOf( name, compilation ) {
	const entrypoint = compilation.entrypoints.get( name );
	const [ parent ] = compilation.entries.get( name )?.options.dependOn ?? [];
	const { ExternalModule } = compilation.compiler.webpack;
	const own = (
		entrypoint
			? compilation.chunkGraph.getChunkModules(
					entrypoint.getEntrypointChunk()
				)
			: []
	)
		.flatMap( ( module ) =>
			'modules' in module ? module.modules : module
		)
		.flatMap( ( module ) =>
			module instanceof ExternalModule
				? handleOf( module.userRequest )
				: []
		)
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
 *
 * @param {Compilation} compilation
 * @param {string}      version
 */
function guardScripts( compilation, version ) {
	const { ConcatSource } = compilation.compiler.webpack.sources;
	// Autoptimize's minifier dies on a regular expression straight after an arrow.
	const isOutdated = `s?.src.includes("ver=")&&document.getElementById("vitrin-config")?.text.includes("${ version }")===!1`;
	const renew = `import(new URL("outdated-page.js?ver=${ version }",s.src))`;

	for ( const [ name, { options } ] of compilation.entries ) {
		const code = compilation.getAsset( `${ name }.js` )?.source;
		const isFeature = `${ code?.source() }`.includes( 'vitrin.define(' );
		if ( code && ( name === 'loader' || isFeature || options.dependOn ) ) {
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

/**
 * Lists every entry's script, style and dependencies for PHP, and compiles the translations.
 *
 * @param {Record< string, unknown >} entry Webpack's entries.
 */
export const manifest = ( entry ) => ( {
	/** @param {import('webpack').Compiler} compiler */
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
						String(
							compilation
								.getAsset( 'assets.json' )
								?.source.source()
						)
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
} );
