/** @type {import('./suites.mjs').Suite[]} */
export const BROWSER_SUITES = [];
