/** WooCommerce's classic scripts speak through jQuery's events. We never load it, but use it where it is. */

type JQuery = ( target: EventTarget ) => {
	find: ( selector: string ) => unknown;
	on: (
		events: string,
		listener: ( event: unknown, ...args: never[] ) => void
	) => void;
	trigger: ( event: string, args?: unknown[] ) => void;
	/** Gives what the last listener returned. */
	triggerHandler: ( event: string, args?: unknown[] ) => unknown;
	data: ( values: Record< string, unknown > ) => void;
};

export function jQueryOn( target: EventTarget ) {
	return ( window as { jQuery?: JQuery } ).jQuery?.( target );
}
