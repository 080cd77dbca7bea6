window.vitrin.define( 'size-guide', {} );

export {};
