import { prefersReducedMotion } from '../../shared/motion';

/** Shows a bar's messages in turn, except while paused, pointed at or focused. */
export class Rotation {
	private readonly list: Element | null;
	private index = 0;
	private isPaused = false;

	constructor(
		private readonly bar: HTMLElement,
		interval: number
	) {
		this.list = bar.querySelector( '.vitrin-campaign__messages' );
		this.pause( prefersReducedMotion() );
		setInterval( () => {
			if (
				! this.isPaused &&
				! document.hidden &&
				! this.list?.matches( ':hover, :focus-within' )
			) {
				this.advance();
			}
		}, interval );
	}

	toggle(): void {
		this.pause( ! this.isPaused );
	}

	/** A shopper who asks for the next message has taken over. */
	step(): void {
		this.pause( true );
		this.advance();
	}

	private pause( isPaused: boolean ) {
		this.isPaused = isPaused;
		this.bar
			.querySelector( '.vitrin-pause' )
			?.setAttribute( 'aria-pressed', String( isPaused ) );
		// Only a change that the shopper asked for is read aloud.
		this.list?.setAttribute( 'aria-live', isPaused ? 'polite' : 'off' );
	}

	private advance() {
		const messages = [ ...( this.list?.children ?? [] ) ];
		this.index = ( this.index + 1 ) % messages.length;
		messages.forEach( ( message, index ) =>
			message.classList.toggle(
				'vitrin-campaign__message--waiting',
				index !== this.index
			)
		);
	}
}
