/** @type {import('./suites.mjs').Suite[]} */
export const VERSION_SUITES = [];
