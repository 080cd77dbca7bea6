/** Whether the shopper has changed a form since the server printed it, as she can before its script arrives. */
export function isChanged( form: HTMLFormElement ): boolean {
	const quantity = form.querySelector< HTMLInputElement >(
		'input[name=quantity]'
	);

	return (
		quantity?.value !== quantity?.defaultValue ||
		!! form.querySelector(
			'[checked]:not(:checked), input:checked:not([checked]), [selected]:not(:checked), option:checked:not([selected], :first-child)'
		)
	);
}
