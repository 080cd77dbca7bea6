export type Settings = {
	phrases: string[];
	typeSpeed: number;
	backSpeed: number;
	startDelay: number;
	backDelay: number;
	loop: boolean;
	cursor: boolean;
};

/** How much of which phrase shows. It starts as the page prints it, with the first one whole. */
export type Position = {
	phrase: number;
	length: number;
	doing: 'starting' | 'erasing' | 'typing';
};

/** What a reader takes for one character: a family emoji is eleven code units. */
export function charactersOf( text: string ): string[] {
	return Intl.Segmenter
		? [ ...new Intl.Segmenter().segment( text ) ].map(
				( { segment } ) => segment
			)
		: [ ...text ];
}

/** The next position and the wait before it, or null at the end. */
export function nextStep(
	{ phrase, length, doing }: Position,
	lengths: number[],
	settings: Settings
): [ wait: number, next: Position ] | null {
	const erased: Position = { phrase, length: length - 1, doing: 'erasing' };

	if ( doing === 'starting' ) {
		return [ settings.startDelay, erased ];
	}
	if ( doing === 'erasing' ) {
		return length
			? [ settings.backSpeed, erased ]
			: [
					settings.typeSpeed,
					{
						phrase: ( phrase + 1 ) % lengths.length,
						length: 1,
						doing: 'typing',
					},
				];
	}
	if ( length < ( lengths[ phrase ] ?? 0 ) ) {
		return [ settings.typeSpeed, { phrase, length: length + 1, doing } ];
	}
	return settings.loop || phrase < lengths.length - 1
		? [ settings.backDelay, erased ]
		: null;
}
