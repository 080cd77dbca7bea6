/** What `includes/site/Admin/SettingsScreen.php` prints. */

export type Value = boolean | number | string | string[];
export type Values = Record< string, Value >;
export type Rules = {
	type: 'boolean' | 'integer' | 'string' | 'array';
	minimum?: number;
	maximum?: number;
	maxLength?: number;
};
export type Wording = {
	label: string;
	help: string;
	options?: Record< string, string >;
};

export type ScreenData = {
	groups: { title: string; fields: Record< string, Wording > }[];
	schema: Record< string, Rules >;
	values: Values;
	hasShop: boolean;
	hasYith: boolean;
	mayConnect: boolean;
	synonymFaults: string[];
};
