import { execFileSync, spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const git = ( ...args ) =>
	execFileSync(
		'git',
		[
			...[
				'user.name=Test',
				'user.email=test@example.com',
				'core.hooksPath=',
			].flatMap( ( setting ) => [ '-c', setting ] ),
			...args,
		],
		{ stdio: 'pipe' }
	);

/** Clones the checkout from a git URL, as it would be committed, so that a test holds for work in progress too. */
export function cloneInto( folder, scratch ) {
	const origin = join( scratch, 'origin.git' );
	git( 'init', '--bare', origin );
	git( `--git-dir=${ origin }`, '--work-tree=.', 'add', '--all' );
	git( `--git-dir=${ origin }`, '--work-tree=.', 'commit', '--message=Test' );
	git( 'clone', pathToFileURL( origin ).href, folder );
}

/** The same packages as `npm ci` would bring, without the wait. Where they cannot be linked, it does run. */
export function linkPackages( folder ) {
	const isLinked =
		spawnSync( 'cp', [ '-al', 'node_modules', folder ] ).status === 0;
	rmSync( join( folder, 'node_modules', isLinked ? '.cache' : '' ), {
		recursive: true,
		force: true,
	} );
}
