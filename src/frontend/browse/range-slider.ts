/** The slider of a price or another number is two range inputs that write to its fields. */

const SLIDERS = '.vitrin-range input';

export const isSlider = (
	target: EventTarget | null
): target is HTMLInputElement =>
	target instanceof HTMLInputElement && target.matches( SLIDERS );

export const fieldOf = ( slider: HTMLInputElement ) =>
	slider.form?.querySelector< HTMLInputElement >(
		`[name="${ slider.dataset.field }"]`
	);

export function paintRange(): void {
	document
		.querySelectorAll< HTMLInputElement >( SLIDERS )
		.forEach( ( { parentElement, dataset, value, min, max } ) =>
			parentElement?.style.setProperty(
				dataset.field?.startsWith( 'min_' )
					? '--vitrin-from'
					: '--vitrin-to',
				`${ ( +value - +min ) / ( +max - +min ) }`
			)
		);
}

/** One handle stops at the other, and at its own end it sets no limit. */
export function followSlider( slider: HTMLInputElement ): void {
	const [ low = slider, high = slider ] =
		slider.parentElement?.querySelectorAll( 'input' ) ?? [];
	if ( +low.value > +high.value ) {
		slider.value = ( slider === low ? high : low ).value;
	}

	const field = fieldOf( slider );
	if ( field ) {
		field.value =
			slider.value === ( slider === low ? slider.min : slider.max )
				? ''
				: slider.value;
	}
	paintRange();
}

/** Follows the handles that were moved before this script arrived. */
export function followMovedSliders(): void {
	document
		.querySelectorAll< HTMLInputElement >( SLIDERS )
		.forEach( ( slider ) => {
			// The browser rounds the printed value to a step, so the handle is compared with an unmoved copy.
			const unmoved = slider.cloneNode() as HTMLInputElement;
			unmoved.value = slider.defaultValue;
			if ( slider.value !== unmoved.value ) {
				followSlider( slider );
			}
		} );
}
