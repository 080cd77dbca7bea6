module.exports = {
	preset: '@wordpress/jest-preset-default',
	roots: [ '<rootDir>/tests/unit' ],
	testMatch: [ '**/*.test.js' ],
	testEnvironment: '<rootDir>/tests/unit/support/environment.js',
	setupFilesAfterEnv: [ '@testing-library/jest-dom' ],
	transform: {
		'\\.m?[jt]sx?$': '@wordpress/scripts/config/babel-transform.js',
	},
	// Some of what WordPress's packages import is published as ES modules only.
	transformIgnorePatterns: [
		'/node_modules/(?!(.*/)?(uuid|@wordpress/theme)/)',
	],
};
