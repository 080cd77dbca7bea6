/**
 * How webpack turns TypeScript and Sass into what browsers run, with WordPress's presets. `@wordpress/scripts` has such a
 * configuration too, but brings 1,500 packages, which a first start would have to wait for.
 */
import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import TerserPlugin from 'terser-webpack-plugin';

const BROWSERS = 'extends @wordpress/browserslist-config';
const isProduction = process.env.NODE_ENV === 'production';

const postcssPlugins = [
	[ 'autoprefixer', { grid: true, overrideBrowserslist: BROWSERS } ],
	isProduction && [
		'cssnano',
		{ preset: [ 'default', { discardComments: { removeAll: true } } ] },
	],
].filter( Boolean );

/** @type {import('webpack').Configuration} */
export default {
	mode: isProduction ? 'production' : 'development',
	target: `browserslist:${ BROWSERS }`,
	devtool: ! isProduction && 'source-map',
	resolve: { extensions: [ '.ts', '.tsx', '...' ] },
	module: {
		rules: [
			{
				test: /\.tsx?$/,
				loader: 'babel-loader',
				options: {
					babelrc: false,
					cacheCompression: false,
					cacheDirectory: true,
					configFile: false,
					presets: [ '@wordpress/babel-preset-default' ],
				},
			},
			{
				test: /\.s?css$/,
				use: [
					MiniCssExtractPlugin.loader,
					'css-loader',
					{
						loader: 'postcss-loader',
						options: {
							postcssOptions: {
								config: false,
								plugins: postcssPlugins,
							},
						},
					},
				],
			},
			{
				test: /\.scss$/,
				loader: 'sass-loader',
				options: { sassOptions: { charset: false } },
			},
		],
	},
	optimization: {
		splitChunks: false,
		minimizer: [
			new TerserPlugin( {
				extractComments: false,
				// WordPress's translation tools look for these comments and names in the built files.
				terserOptions: {
					compress: { passes: 2 },
					format: { comments: /translators:/i },
					mangle: { reserved: [ '__', '_n', '_nx', '_x' ] },
				},
			} ),
		],
	},
	performance: false,
	plugins: [ new MiniCssExtractPlugin() ],
};
