import { request } from '../../store/api/request';

export type Option = {
	value: string;
	label: string;
	isAvailable: boolean;
	/** Only where the variations differ in it. */
	price?: string;
	/** For an option that completes the choice. */
	item?: {
		id: number;
		quantity: number;
		variation: { attribute: string; value: string }[];
	};
};

/** See `includes/storefront/CardBlocks/SizeRoute.php`. */
export type Step = {
	name: string;
	field: string;
	label: string;
	choice: Record< string, string >;
	/** The names of the values in `choice`. */
	chosen: string[];
	options: Option[];
};

export function fetchStep(
	id: number,
	choice: Record< string, string >
): Promise< Step > {
	const query = new URLSearchParams(
		Object.entries( choice ).map( ( [ field, value ] ) => [
			`choice[${ field }]`,
			value,
		] )
	);
	return request< Step >( {
		path: `/vitrin/v1/products/${ id }/sizes?${ query }`,
	} );
}
