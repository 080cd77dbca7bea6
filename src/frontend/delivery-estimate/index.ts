window.vitrin.define( 'delivery-estimate', {} );

export {};
