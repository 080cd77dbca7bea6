/** What other plugins print on a hook of WooCommerce's mini cart. */
export function Slot( {
	html,
	as: Tag = 'div',
}: {
	html: string;
	as?: 'div' | 'ul';
} ) {
	return html ? (
		<Tag
			className="vitrin-cart__slot"
			dangerouslySetInnerHTML={ { __html: html } }
		/>
	) : null;
}
