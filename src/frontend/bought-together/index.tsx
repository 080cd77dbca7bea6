window.vitrin.define( 'bought-together', {} );

export {};
