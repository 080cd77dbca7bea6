/**
 * Many classic themes shrink `rem`, often to 10 px, which would leave our buttons too small to tap. So they get a copy of
 * each style in which a `rem` is at least 16 px.
 */
export const classicStyles = {
	/** @param {import('webpack').Compiler} compiler */
	apply( compiler ) {
		const { Compilation, sources } = compiler.webpack;
		/** @type {( length: string, number: string ) => string} */
		const atLeast = ( length, number ) =>
			`${ +number < 0 ? 'min' : 'max' }(${ length },${ +number * 16 }px)`;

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
