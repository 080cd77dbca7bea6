/** @type {import('./suites.mjs').Suite[]} */
export const RELEASE_SUITES = [];
