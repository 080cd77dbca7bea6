const PATHS = {
	bag: 'M5 8h14l1 13H4L5 8ZM8.5 11V6.5a3.5 3.5 0 0 1 7 0V11',
	close: 'M6 6l12 12M18 6 6 18',
	minus: 'M5 12h14',
	plus: 'M12 5v14M5 12h14',
};

/** Decorative: the control around it carries the name. */
export function Icon( { name }: { name: keyof typeof PATHS } ) {
	return (
		<svg
			className="vitrin-icon"
			viewBox="0 0 24 24"
			width="24"
			height="24"
			aria-hidden="true"
		>
			<path d={ PATHS[ name ] } />
		</svg>
	);
}
