import { dispatch } from '@wordpress/data';
import { useEffect, useRef, useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { readConfig } from '../../shared/config';
import { whenLeft } from '../../shared/dropdown';
import { messageOf } from '../../store/api/errors';
import { cartStore } from '../../store/cart';
import { uiStore } from '../../store/ui';
import { confirmAdd } from '../cart/after-add';
import { navigate } from '../overlay/history';
import { Icon } from '../runtime/Icon';
import { fetchStep } from './steps';
import type { Option, Step } from './steps';

type Props = {
	id: number;
	first: Step;
	link: HTMLAnchorElement;
	onClose: () => void;
};

export function Sizes( { id, first, link, onClose }: Props ) {
	const panel = useRef< HTMLDivElement >( null );
	const [ step, setStep ] = useState( first );
	const [ busy, setBusy ] = useState< string >();

	useEffect( () => {
		const buttons = panel.current?.querySelectorAll< HTMLElement >(
			'.vitrin-sizes__option:not([aria-disabled=true])'
		);
		( buttons?.[ 0 ] ?? panel.current )?.focus();
	}, [ step ] );

	useEffect( () => {
		const listening = new AbortController();
		whenLeft( () => panel.current, onClose, listening );
		document.addEventListener(
			'keydown',
			( { key } ) => key === 'Escape' && onClose(),
			listening
		);
		return () => listening.abort();
	}, [ onClose ] );

	async function choose( { value, item }: Option ) {
		if ( ! item ) {
			const next = await fetchStep( id, {
				...step.choice,
				[ step.field ]: value,
			} );
			return next.options.length
				? setStep( next )
				: navigate( link.href );
		}
		const { cart } = readConfig();
		if (
			( await dispatch( cartStore ).addItem( item, link ) ).ok &&
			cart
		) {
			onClose();
			await confirmAdd( cart, step.name );
		}
	}

	async function press( option: Option ) {
		if ( option.isAvailable && busy === undefined ) {
			setBusy( option.value );
			await choose( option ).catch( ( error ) =>
				dispatch( uiStore ).showNotice( {
					kind: 'error',
					text: messageOf( error ),
				} )
			);
			setBusy( undefined );
		}
	}

	const title = [ ...step.chosen, step.label ].join( ' · ' );
	return (
		<div
			ref={ panel }
			role="dialog"
			tabIndex={ -1 }
			aria-label={ `${ step.name }: ${ title }` }
		>
			<div className="vitrin-sizes__title">{ title }</div>
			<button
				type="button"
				className="vitrin-sizes__close"
				aria-label={ __( 'Close', 'vitrin' ) }
				onClick={ onClose }
			>
				<Icon name="close" />
			</button>
			<ul key={ step.field }>
				{ step.options.map( ( option ) => (
					<li key={ option.value }>
						<button
							type="button"
							className="vitrin-sizes__option"
							aria-disabled={ ! option.isAvailable }
							aria-busy={ busy === option.value }
							onClick={ () => press( option ) }
						>
							{ option.item && (
								<span className="vitrin-hidden">
									{ __( 'Add to cart', 'vitrin' ) }:{ ' ' }
								</span>
							) }
							{ option.label }
							{ option.price && <small> { option.price }</small> }
							{ ! option.isAvailable && (
								<span className="vitrin-hidden">
									: { __( 'Sold out', 'vitrin' ) }
								</span>
							) }
						</button>
					</li>
				) ) }
			</ul>
		</div>
	);
}
