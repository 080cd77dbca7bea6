const { TestEnvironment } = require( 'jest-environment-jsdom' );

/** jsdom, with the fetch classes that it lacks. */
module.exports = class extends TestEnvironment {
	async setup() {
		await super.setup();
		Object.assign( this.global, { Headers, Response } );
	}
};
