window.vitrin.define( 'reviews', {} );

export {};
