window.vitrin.define( 'stock-alert', {} );

export {};
