window.vitrin.define( 'compare', {} );

export {};
