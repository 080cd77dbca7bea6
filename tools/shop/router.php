<?php
/**
 * Routes PHP's built-in server as a web server would: real files as they are, the rest to WordPress.
 */

declare(strict_types=1);

// phpcs:disable WordPress.Security.ValidatedSanitizedInput -- WordPress is not loaded yet.
$vitrin_path = rawurldecode( explode( '?', (string) $_SERVER['REQUEST_URI'] )[0] );
$vitrin_root = (string) $_SERVER['DOCUMENT_ROOT'];
// phpcs:enable

// Dot files hold the database and, through the plugin's link, the repository.
if ( str_contains( $vitrin_path, '/.' ) || str_contains( $vitrin_path, "\0" ) ) {
	http_response_code( 404 );
	return true;
}

// A network's sites share WordPress's files, each under its own path.
if (
	getenv( 'VITRIN_NETWORK' )
	&& preg_match( '#^/[\w-]+(/wp-(?:admin|content|includes|[\w-]+\.php).*)#', $vitrin_path, $vitrin_shared )
) {
	$vitrin_path = preg_replace( '#/$#', '/index.php', $vitrin_shared[1] );
	if ( ! str_ends_with( (string) $vitrin_path, '.php' ) ) {
		header( "Location: $vitrin_path" );
		return true;
	}
	$_SERVER['PHP_SELF'] = $vitrin_path;
	require $vitrin_root . $vitrin_path;
	return true;
}

/*
 * The built-in server lets nothing be cached, and each preview in the editor loads over a hundred stylesheets:
 * a list of patterns would exhaust the browser. Vitrin's own files change while the shop runs, and are left out.
 */
if (
	preg_match( '#^/(?:wp-admin|wp-includes|wp-content/plugins/woocommerce)/.+\.(css|js)$#', $vitrin_path, $vitrin_asset )
	&& is_file( $vitrin_root . $vitrin_path )
) {
	header( 'Content-Type: text/' . ( 'css' === $vitrin_asset[1] ? 'css' : 'javascript' ) );
	header( 'Content-Length: ' . filesize( $vitrin_root . $vitrin_path ) );
	header( 'Cache-Control: max-age=3600' );
	// phpcs:ignore WordPress.WP.AlternativeFunctions -- WordPress is not loaded yet.
	readfile( $vitrin_root . $vitrin_path );
	return true;
}
if ( file_exists( $vitrin_root . $vitrin_path ) ) {
	return false;
}

$_SERVER['SCRIPT_NAME']     = '/index.php';
$_SERVER['PHP_SELF']        = '/index.php';
$_SERVER['SCRIPT_FILENAME'] = $vitrin_root . '/index.php';
unset( $_SERVER['PATH_INFO'] );
require $vitrin_root . '/index.php';
