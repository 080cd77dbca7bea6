<?php
declare(strict_types=1);

namespace Vitrin\OpenSearch;

use Vitrin\Markup\Shortened;
use Vitrin\Storage\StoredValue;

/**
 * Where the cluster is, and how to log in to it: from constants in `wp-config.php`, or else from the settings screen.
 *
 * @internal
 */
final class Connection {
	public const OPTION = 'vitrin_opensearch';

	/** @var list<string> The addresses of its nodes, without credentials. */
	public readonly array $nodes;

	public readonly string $user;
	private readonly string $password;

	/** @param string $addresses With commas or spaces between. One may have `user:password@` in it. */
	public function __construct( string $addresses, string $user = '', #[\SensitiveParameter] string $password = '' ) {
		$nodes = [];
		foreach ( (array) preg_split( '#\s+|[,;](?![^\s@/]*@)#', $addresses, -1, PREG_SPLIT_NO_EMPTY ) as $address ) {
			preg_match( '#^([a-z]+://)?(?:([^:]*):(.*)@)?(.*)$#is', (string) $address, $parts );
			if ( '' !== ( $parts[2] ?? '' ) ) {
				[ $user, $password ] = [ rawurldecode( $parts[2] ), rawurldecode( $parts[3] ) ];
			}
			$nodes[] = strtolower( empty( $parts[1] ) ? 'https://' : $parts[1] ) . rtrim( $parts[4] ?? '', '/' );
		}
		[ $this->nodes, $this->user, $this->password ] = [ $nodes, $user, $password ];
	}

	/** @return self|null Null for a site without a cluster. That costs no query. */
	public static function current(): ?self {
		$constant = static fn( string $name ): string =>
			defined( "VITRIN_OPENSEARCH_$name" ) ? (string) constant( "VITRIN_OPENSEARCH_$name" ) : '';
		$stored   = self::is_fixed() ? array_map( $constant, [ 'URL', 'USER', 'PASSWORD' ] ) : self::stored();
		$current  = '' === $stored[0] ? null : new self( ...$stored );

		return $current?->nodes ? $current : null;
	}

	public static function is_fixed(): bool {
		return defined( 'VITRIN_OPENSEARCH_URL' );
	}

	/** A site's administrator, or a network's: the server sends requests to whatever address is given. */
	public static function may_be_changed(): bool {
		return current_user_can( is_multisite() ? 'manage_network_options' : 'manage_options' );
	}

	public function save(): bool {
		$values = [ implode( ' ', $this->nodes ), $this->user, $this->password ];

		return self::stored() === $values || update_option( self::OPTION, $values, true );
	}

	/** With the password of another, if that is for the same user at the same nodes. No new address ever gets it. */
	public function with_password_of( ?self $before ): self {
		return '' === $this->password && $before?->user === $this->user && ! array_diff( $this->nodes, $before->nodes )
			? new self( implode( ' ', $this->nodes ), $this->user, $before->password )
			: $this;
	}

	public function has_password(): bool {
		return '' !== $this->password;
	}

	public function is_valid(): bool {
		return ! preg_grep( '#^https?://[\w.\[\]:-]+(/[\w./-]*)?$#', $this->nodes, PREG_GREP_INVERT );
	}

	/** @return array<string, string> */
	public function headers(): array {
		// phpcs:ignore WordPress.PHP.DiscouragedPHPFunctions -- HTTP's basic authentication.
		$login = base64_encode( "$this->user:$this->password" );

		return '' === $this->user ? [] : [ 'Authorization' => "Basic $login" ];
	}

	/** A text from the cluster, made fit to store and show. */
	public function without_secrets( string $text ): string {
		$secrets = array_filter( [ $this->password, substr( $this->headers()['Authorization'] ?? '', 6 ) ] );

		return Shortened::text( str_replace( $secrets, '…', wp_scrub_utf8( $text ) ), 300 );
	}

	/** @return array{string, string, string} */
	private static function stored(): array {
		$stored = StoredValue::is_loaded( self::OPTION ) ? (array) get_option( self::OPTION ) : [];
		$text   = static fn( int $at ): string => is_string( $stored[ $at ] ?? null ) ? $stored[ $at ] : '';

		return [ $text( 0 ), $text( 1 ), $text( 2 ) ];
	}
}
