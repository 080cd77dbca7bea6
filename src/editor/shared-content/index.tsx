/** The panel in which shared content is assigned to products. */
import { useEntityProp } from '@wordpress/core-data';
import { dispatch, select } from '@wordpress/data';
import { PluginDocumentSettingPanel } from '@wordpress/editor';
import { useEffect } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { registerPlugin } from '@wordpress/plugins';
import { AssignmentFields } from './AssignmentFields';
import type { Assignment } from './AssignmentFields';

const PLUGIN = 'vitrin-shared-content';
const PANEL = 'assignment';

/** A plugin's panel starts closed, and content is of no use until this one has been seen. */
function openPanel() {
	const name = `${ PLUGIN }/${ PANEL }`;
	type Panels = Record< string, ( panel: string ) => boolean >;

	if (
		! ( select( 'core/editor' ) as Panels ).isEditorPanelOpened?.( name )
	) {
		( dispatch( 'core/editor' ) as Panels ).toggleEditorPanelOpened?.(
			name
		);
	}
}

function AssignmentPanel() {
	const [ meta, setMeta ] = useEntityProp< {
		_vitrin_assignment: Assignment | null;
	} >( 'postType', 'vitrin_content', 'meta' );
	const assignment: Assignment = { kind: 'tab', ...meta?._vitrin_assignment };
	useEffect( openPanel, [] );

	return (
		<PluginDocumentSettingPanel
			name={ PANEL }
			title={ __( 'Show on', 'vitrin' ) }
		>
			<AssignmentFields
				attributes={ assignment }
				setAttributes={ ( changes ) =>
					setMeta( {
						...meta,
						_vitrin_assignment: { ...assignment, ...changes },
					} )
				}
			/>
		</PluginDocumentSettingPanel>
	);
}

registerPlugin( PLUGIN, { render: AssignmentPanel } );
