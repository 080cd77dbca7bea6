/** What `Html::props()` printed on an element. */
export const propsOf = < Props >( element: HTMLElement ): Props =>
	JSON.parse( element.dataset.props ?? '{}' );
