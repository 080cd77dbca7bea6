/** Exchanges a marker for its content, which the server gives out only from its start. */
import { renewNonces } from '../../shared/nonce';
import { fetchCampaignPage } from '../../store/api/fetch-campaign';
import { doubtServerTime, pauseAfter } from '../../store/api/server-clock';
import { adoptFeatures, adoptScripts, adoptStyles } from './adopt-assets';
import { followSchedule } from './phases';

const campaignsIn = ( page: Document ) => [
	...page.querySelectorAll< HTMLElement >( '[data-campaign]' ),
];

function nameOf( { dataset }: HTMLElement ) {
	const [ kind, content, starts ] = ( dataset.campaign ?? '' ).split( ' ' );
	return { kind, content, starts };
}

/**
 * Finds the marker's block in the fetched page. The owner may have changed its dates or its words meanwhile.
 */
function counterpartIn( page: Document, marker: HTMLElement ) {
	const wanted = nameOf( marker );
	const present = campaignsIn( document ).map(
		( each ) => nameOf( each ).content
	);
	const alike = campaignsIn( page ).filter(
		( each ) => nameOf( each ).kind === wanted.kind
	);
	const same = alike.filter(
		( each ) => nameOf( each ).content === wanted.content
	);
	const candidates = same.length
		? same
		: alike.filter(
				( each ) => ! present.includes( nameOf( each ).content )
			);

	return (
		candidates.find(
			( each ) => nameOf( each ).starts === wanted.starts
		) ?? candidates[ 0 ]
	);
}

/** False if it has to be tried again. */
async function exchange( marker: HTMLElement, isRetry: boolean ) {
	const page = await fetchCampaignPage(
		marker.dataset.address ?? '',
		isRetry
	);
	if ( ! page ) {
		return false;
	}
	const fresh = counterpartIn( page, marker );
	if ( fresh?.dataset.starts === marker.dataset.starts ) {
		doubtServerTime();
		return false;
	}

	if ( fresh ) {
		renewNonces( page );
		adoptFeatures( page );
		await adoptStyles( page );
	}
	// Scripts from `DOMParser` never run, but those in a contextual fragment do.
	marker.replaceWith(
		document
			.createRange()
			.createContextualFragment( fresh?.outerHTML ?? '' )
	);
	if ( fresh ) {
		await adoptScripts( page );
		window.vitrin.scan( document );
	}
	return true;
}

export function startOnTime( marker: HTMLElement ): void {
	let failures = 0;
	let nextTry = 0;

	followSchedule( marker, async ( phase ) => {
		if ( phase === 'running' && performance.now() >= nextTry ) {
			nextTry = Infinity;
			if ( ! ( await exchange( marker, failures > 0 ) ) ) {
				nextTry = performance.now() + pauseAfter( failures++ );
			}
		}
	} );
}
