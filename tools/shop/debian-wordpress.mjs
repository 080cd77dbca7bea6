/**
 * Unpacks the WordPress of Debian unstable without installing it. The stable
 * release's is too old. apt works in a private folder, so the system is untouched.
 */
import {
	copyFileSync,
	existsSync,
	lstatSync,
	mkdirSync,
	mkdtempSync,
	readFileSync,
	readdirSync,
	readlinkSync,
	rmSync,
	writeFileSync,
} from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { run } from '../setup/process.mjs';
import { Failure } from '../setup/report.mjs';

// Debian replaces the libraries that WordPress bundles with links into these.
const LIBRARIES = [
	'libjs-cropper',
	'libjs-jquery-ui',
	'libjs-lodash',
	'libjs-underscore',
	'libphp-phpmailer',
	'php-getid3',
];
const PACKAGES = [
	'wordpress',
	'wordpress-l10n',
	'wordpress-theme-twentytwentyfive',
	...LIBRARIES,
];

function configuredMirror() {
	const parts = '/etc/apt/sources.list.d';
	const mirror = [
		'/etc/apt/sources.list',
		...( existsSync( parts ) ? readdirSync( parts ) : [] ).map( ( name ) =>
			join( parts, name )
		),
	]
		.filter( ( file ) => existsSync( file ) )
		.flatMap( ( file ) =>
			readFileSync( file, 'utf8' ).replace( /#.*/g, '' ).split( /\s+/ )
		)
		.find( ( word ) => /^\w+:\/\/.+\/debian\/?$/.test( word ) );
	if ( ! mirror ) {
		throw new Failure( 'apt has no Debian mirror' );
	}
	return mirror;
}

/**
 * Copies a tree, following links as if `root` were the file system's root.
 *
 * @param {string} root
 * @param {string} from
 * @param {string} to
 */
function copyResolved( root, from, to ) {
	const stat = lstatSync( from, { throwIfNoEntry: false } );
	if ( stat?.isSymbolicLink() ) {
		const link = readlinkSync( from );
		copyResolved(
			root,
			join( isAbsolute( link ) ? root : dirname( from ), link ),
			to
		);
	} else if ( stat?.isDirectory() ) {
		mkdirSync( to, { recursive: true } );
		for ( const name of readdirSync( from ) ) {
			copyResolved( root, join( from, name ), join( to, name ) );
		}
	} else if ( stat ) {
		copyFileSync( from, to );
	}
}

/**
 * @param {string}   suite    A Debian release.
 * @param {string[]} packages
 * @param {string}   folder   The one of theirs that is wanted.
 * @param {string}   target
 */
async function unpack( suite, packages, folder, target ) {
	const source = `deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] ${ configuredMirror() } ${ suite } main\n`;
	const work = mkdtempSync( join( tmpdir(), 'vitrin-apt-' ) );
	const settings = Object.entries( {
		'Acquire::Retries': '0',
		'Acquire::http::Timeout': '15',
		'Acquire::Languages': 'none',
		'APT::Sandbox::User': userInfo().username,
		'Dir::Cache': work,
		'Dir::Etc::SourceList': join( work, 'sources.list' ),
		'Dir::Etc::SourceParts': '-',
		'Dir::State::Lists': join( work, 'lists' ),
	} ).flatMap( ( [ key, value ] ) => [ '-o', `${ key }=${ value }` ] );
	const options = { cwd: work, quiet: true };
	try {
		mkdirSync( join( work, 'lists', 'partial' ), { recursive: true } );
		writeFileSync( join( work, 'sources.list' ), source );
		await run( 'apt-get', [ ...settings, 'update' ], options );
		await run(
			'apt-get',
			[ ...settings, 'download', ...packages ],
			options
		);
		const root = join( work, 'root' );
		for ( const deb of readdirSync( work ).filter( ( name ) =>
			name.endsWith( '.deb' )
		) ) {
			await run( 'dpkg-deb', [ '--extract', deb, root ], options );
		}
		copyResolved( root, join( root, folder ), target );
	} finally {
		rmSync( work, { recursive: true, force: true } );
	}
}

/** @param {string} target */
export async function unpackDebianWordPress( target ) {
	await unpack( 'sid', PACKAGES, 'usr/share/wordpress', target );
	rmSync( join( target, 'wp-config.php' ), { force: true } );
}

/**
 * @param {string} slug   A theme that Debian 12 has.
 * @param {string} target
 */
export const unpackDebianTheme = ( slug, target ) =>
	unpack(
		'bookworm',
		[ `wordpress-theme-${ slug }` ],
		`usr/share/wordpress/wp-content/themes/${ slug }`,
		target
	);
