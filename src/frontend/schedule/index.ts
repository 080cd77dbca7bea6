/** Starts and ends scheduled content. */
window.vitrin.define( 'schedule', {} );
