import wordpress from '@wordpress/eslint-plugin';

/** Imports run one way. Each folder lists those it may not reach into. */
const FORBIDDEN = {
	'src/shared': [ 'store', 'frontend', 'editor', 'tracking', 'blocks' ],
	'src/store': [ 'frontend', 'editor', 'tracking', 'blocks' ],
	'src/frontend': [ 'editor', 'tracking', 'blocks' ],
	'src/editor': [ 'frontend', 'tracking', 'blocks' ],
	'src/tracking': [ 'store', 'frontend', 'editor', 'blocks' ],
	blocks: [ 'frontend', 'tracking' ],
};

const layers = Object.entries( FORBIDDEN ).map( ( [ folder, others ] ) => ( {
	files: [ `${ folder }/**` ],
	rules: {
		'no-restricted-imports': [
			'error',
			{
				patterns: [
					{
						regex: `^\\.{1,2}/(.*/)?(${ others.join( '|' ) })(/|$)`,
						message:
							'Imports run one way: see docs/architecture.md.',
					},
					...( folder === 'src/store'
						? []
						: [
								{
									group: [ '@wordpress/api-fetch' ],
									message:
										'Requests go through src/store/api.',
								},
							] ),
					...( folder === 'src/editor'
						? []
						: [
								{
									group: [ '@woocommerce/data' ],
									message:
										'It is for the editor’s pickers only.',
								},
							] ),
				],
			},
		],
	},
} ) );

export default [
	{ ignores: [ 'artifacts', 'build', 'node_modules', 'vendor' ] },
	...wordpress.configs.recommended,
	{
		rules: {
			'@wordpress/i18n-text-domain': [
				'error',
				{ allowedTextDomain: 'vitrin' },
			],
			// tsc and the build resolve every import, package exports included.
			'import/no-unresolved': 'off',
			// Types name the parameters. A comment is for what they cannot say.
			'jsdoc/require-param': 'off',
			'jsdoc/no-undefined-types': 'off',
		},
	},
	{
		files: [ '**/*.{ts,tsx}' ],
		rules: {
			'@typescript-eslint/no-explicit-any': 'error',
			'@typescript-eslint/no-non-null-assertion': 'error',
			'@typescript-eslint/ban-ts-comment': 'error',
		},
	},
	...layers,
	{ files: [ 'tools/**', 'tests/bench/**' ], rules: { 'no-console': 'off' } },
	...wordpress.configs[ 'test-unit' ].map( ( config ) => ( {
		...config,
		files: [ 'tests/unit/**' ],
	} ) ),
	{
		files: [
			'tests/{e2e,browsers,neighbours,network,release,wp-cli,bench,services,tools}/**',
		],
		languageOptions: {
			globals: {
				getComputedStyle: 'readonly',
				localStorage: 'readonly',
				location: 'readonly',
				history: 'readonly',
				wp: 'readonly',
			},
		},
		// Playwright's fixtures call a function named `use`, and tests have no ref to start from.
		rules: {
			'react-hooks/rules-of-hooks': 'off',
			'@wordpress/no-global-active-element': 'off',
		},
	},
];
