import { getSettings, setSettings } from '@wordpress/date';
import { instantOf } from '../../src/editor/typed-date';
import dates from '../fixtures/dates.json';

const settings = getSettings();
setSettings( {
	...settings,
	timezone: { ...settings.timezone, offset: 1, string: 'Europe/Stockholm' },
	l10n: {
		...settings.l10n,
		months: settings.l10n.months.with( 2, 'mars' ),
	},
} );

it.each( Object.entries( dates ) )( 'reads “%s” as %s', ( typed, meant ) => {
	expect( instantOf( typed ) ).toBe( meant && Date.parse( meant ) );
} );
