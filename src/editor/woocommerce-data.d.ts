// The package's types redeclare `select()` of @wordpress/data, which breaks it for every other store.
// tsconfig.json points here instead, at the little we use.
type Store = { name: string };

export const productsStore: Store;
export const experimentalProductAttributeTermsStore: Store;
export const experimentalProductCategoriesStore: Store;
export const experimentalProductTagsStore: Store;
