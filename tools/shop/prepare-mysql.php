<?php
/**
 * Creates the database if it is missing, and on a reset drops the demo's tables and no others.
 * Prints `empty` or `filled`. Usage: prepare-mysql.php DATABASE_JSON reset|keep
 */

declare(strict_types=1);

// phpcs:disable WordPress.DB.RestrictedClasses, WordPress.Security.EscapeOutput -- Runs on a terminal, before WordPress can.

/** @var array{host: string, user: string, password: string, name: string} $vitrin_database */
$vitrin_database = json_decode( $argv[1] ?? '', true, 2, JSON_THROW_ON_ERROR );

try {
	$vitrin_mysql = new mysqli( $vitrin_database['host'], $vitrin_database['user'], $vitrin_database['password'] );
	$vitrin_mysql->query( "CREATE DATABASE IF NOT EXISTS `{$vitrin_database['name']}` CHARACTER SET utf8mb4" );
	$vitrin_mysql->select_db( $vitrin_database['name'] );

	$vitrin_result = $vitrin_mysql->query( "SHOW TABLES LIKE 'vitrin\\_demo\\_%'" );
	$vitrin_tables = $vitrin_result instanceof mysqli_result ? array_column( $vitrin_result->fetch_all(), 0 ) : [];
	if ( $vitrin_tables && 'reset' === ( $argv[2] ?? '' ) ) {
		$vitrin_mysql->query( 'DROP TABLE `' . implode( '`, `', $vitrin_tables ) . '`' );
		$vitrin_tables = [];
	}
	echo $vitrin_tables ? 'filled' : 'empty';
} catch ( mysqli_sql_exception $vitrin_error ) {
	echo "The database at {$vitrin_database['host']} cannot be used: {$vitrin_error->getMessage()}";
	exit( 1 );
}
