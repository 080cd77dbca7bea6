/** WordPress's media library, on the screens that are not made of blocks. */
export type Attachment = {
	id: number;
	title: string;
	url: string;
	sizes?: { thumbnail?: { url: string } };
};

type MediaFrame = {
	on: ( event: 'select', listener: () => void ) => void;
	open: () => void;
	state: () => {
		get: ( name: 'selection' ) => { toJSON: () => Attachment[] };
	};
};

export function chooseMedia(
	options: object,
	onChoose: ( files: Attachment[] ) => void
): void {
	const { wp } = window as unknown as {
		wp: { media: ( options: object ) => MediaFrame };
	};
	const frame = wp.media( options );
	frame.on( 'select', () =>
		onChoose( frame.state().get( 'selection' ).toJSON() )
	);
	frame.open();
}
