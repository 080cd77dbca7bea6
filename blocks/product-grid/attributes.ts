import type { CardAttributes } from '../../src/editor/CardControls';
import type { LayoutAttributes } from '../../src/editor/LayoutControls';

export type Attributes = CardAttributes &
	LayoutAttributes & {
		kind: string;
		heading: string;
		productIds: number[];
		termIds: number[];
		termMatch: string;
		orderBy: string;
		perPage?: number;
		paging: string;
		hideSoldOut: boolean;
		stockStatuses: string[];
	};
