/** @type {import('./suites.mjs').Suite[]} */
export const MULTISITE_SUITES = [];
