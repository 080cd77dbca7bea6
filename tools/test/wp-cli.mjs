/** @type {import('./suites.mjs').Suite[]} */
export const WP_CLI_SUITES = [];
