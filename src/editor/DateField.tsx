import {
	Button,
	DateTimePicker,
	Dropdown,
	TextControl,
} from '@wordpress/components';
import { date, dateI18n, getSettings } from '@wordpress/date';
import { useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import { calendar } from '@wordpress/icons';
import { MODERN } from './fields';
import { instantOf } from './typed-date';

const STORED = 'Y-m-d\\TH:i:s';

/**
 * An unreadable date is stored as typed, which hides the block. Storing no date would show it to shoppers at
 * once.
 */
function toStored( typed: string ): string {
	const instant = instantOf( typed );
	return instant === null ? typed.trim() : date( STORED, instant );
}

function helpFor( value: string ): string {
	const { timezone, formats } = getSettings();
	const { string: name, offsetFormatted: offset } = timezone;
	const zone =
		name || `UTC${ offset.startsWith( '-' ) ? '' : '+' }${ offset }`;
	const instant = instantOf( value );

	if ( instant !== null ) {
		return `${ dateI18n( `${ formats.date }, ${ formats.time }`, instant ) } (${ zone })`;
	}
	return value
		? __(
				'That date does not exist, or can be read in two ways. Write it as YYYY-MM-DD or YYYY-MM-DD HH:MM.',
				'vitrin'
			)
		: sprintf(
				/* translators: %s: a time zone. */
				__( 'In the site’s time zone, %s.', 'vitrin' ),
				zone
			);
}

type Props = {
	label: string;
	value: string;
	onChange: ( value: string ) => void;
};

/** A text field, since the browser's own date field reports a date that is half typed or impossible as none. */
export function DateField( { label, value, onChange }: Props ) {
	const [ draft, setDraft ] = useState< string >();
	const isRead = instantOf( value ) !== null;

	return (
		<div className="vitrin-date">
			<TextControl
				{ ...MODERN }
				label={ label }
				placeholder={ __( 'YYYY-MM-DD HH:MM', 'vitrin' ) }
				autoComplete="off"
				aria-invalid={ !! value && ! isRead && draft === undefined }
				help={ helpFor( value ) }
				value={
					draft ??
					value.replace( /^([\d-]{10})T(\d\d:\d\d):00$/, '$1 $2' )
				}
				onBlur={ () => setDraft( undefined ) }
				onChange={ ( typed ) => {
					setDraft( typed );
					onChange( toStored( typed ) );
				} }
			/>
			<Dropdown
				className="vitrin-date__calendar"
				contentClassName="vitrin-date__popover"
				popoverProps={ { placement: 'left-start' } }
				renderToggle={ ( { isOpen, onToggle } ) => (
					<Button
						size="compact"
						icon={ calendar }
						label={ __( 'Pick from a calendar', 'vitrin' ) }
						aria-expanded={ isOpen }
						onClick={ onToggle }
					/>
				) }
				renderContent={ () => (
					<DateTimePicker
						currentDate={
							isRead
								? toStored( value )
								: date( 'Y-m-d\\T00:00:00', Date.now() )
						}
						startOfWeek={ getSettings().l10n.startOfWeek }
						onChange={ ( picked ) => onChange( picked ?? '' ) }
					/>
				) }
			/>
		</div>
	);
}
