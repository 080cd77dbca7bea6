/** What `includes/platform/Assets/FeatureLoader.php` prints into the page. */

export type Script = {
	src?: string;
	before?: string;
	after?: string;
	/** The address of its translations, with `*` for its handle. */
	translations?: string;
};

export type CartConfig = {
	hasPanel: boolean;
	opensAfterAdd: boolean;
	/** This page is the answer to a form that added a product. */
	justAdded: boolean;
	redirectAfterAdd: boolean;
	showCoupon: boolean;
	showFreeShipping: boolean;
	cartUrl: string;
	checkoutUrl: string;
	shopUrl: string;
	/** The Store API's route, for an add that comes before apiFetch has. */
	addUrl: string;
};

export type TrackingConfig = {
	dataLayer: string;
	container: string;
	batch: number;
	timeout: number;
	currency: string;
	needsConsent?: true;
	/** The address of `includes/storefront/Tracking/TrackingLookup.php`. */
	lookup: string;
	/** Absent for the root. */
	cookiePath?: string;
	cookieDomain?: string;
	/** In checkout: each payment method's title. */
	payments?: Record< string, string >;
};

/** See `includes/platform/Assets/LoaderPlan.php`. */
export type Plan = { scripts?: string[]; styles?: string[]; awaits?: string[] };

/** See `includes/shop/Context/ShopContext.php`. */
export type Context = {
	/** Tells one language, currency and tax location from another. */
	key: string;
	/** Empty without a language plugin. */
	language: string;
	params: Record< string, string >;
};

export type Config = {
	features: Record< string, Plan >;
	scripts: Record< string, Script >;
	/** The version of the scripts that the page was made for. The first release printed none. */
	build?: string;
	/** A plugin has taken the form off product pages. */
	isCatalogue?: boolean;
	/** The owner's report of searches is on. */
	countsSearches?: boolean;
	context?: Context;
	cart?: CartConfig;
	wishlist?: { isCustomer: boolean; hasYith: boolean; countUrl: string };
	tracking?: TrackingConfig;
};

export function readConfig(): Config {
	const json = document.getElementById( 'vitrin-config' )?.textContent;
	return json ? JSON.parse( json ) : { features: {}, scripts: {} };
}
