window.vitrin.define( 'recently-viewed', {} );

export {};
