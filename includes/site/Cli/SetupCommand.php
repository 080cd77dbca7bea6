<?php
declare(strict_types=1);

namespace Vitrin\Cli;

use Vitrin\Setup\OfferedParts;
use Vitrin\Setup\SetupRoute;
use WP_CLI;
use WP_CLI\Formatter;
use WP_Error;

/**
 * Applies and restores the parts of the storefront, as the welcome screen does.
 *
 * @internal
 */
final class SetupCommand {
	private const FIELDS = [ 'name', 'title', 'status', 'restorable' ];

	public function __construct( private readonly SetupRoute $setup ) {}

	/**
	 * Lists the parts, and whether each is in use.
	 *
	 * ## OPTIONS
	 *
	 * [--field=<field>]
	 * : Print one field of each part.
	 *
	 * [--fields=<fields>]
	 * : Print these fields, with commas between.
	 *
	 * [--format=<format>]
	 * : Print them in this format.
	 * ---
	 * default: table
	 * options:
	 *   - table
	 *   - csv
	 *   - json
	 *   - yaml
	 *   - count
	 * ---
	 *
	 * ## AVAILABLE FIELDS
	 *
	 * * name, title
	 * * status: applied, partly-applied, not-applied or unavailable
	 * * restorable: yes or no
	 *
	 * And when asked for:
	 *
	 * * description
	 * * obstacle: why the part is unavailable
	 *
	 * ## EXAMPLES
	 *
	 *     wp vitrin setup list --fields=name,status --format=csv
	 *
	 * @param list<string>          $args
	 * @param array<string, string> $options
	 */
	public function list( array $args, array $options ): void {
		( new Formatter( $options, self::FIELDS ) )->display_items( array_values( $this->parts() ) );
	}

	/**
	 * Applies parts. What they replace is kept for `restore`.
	 *
	 * ## OPTIONS
	 *
	 * [<part>...]
	 * : Any of header, footer, home, shop, product, checkout and wishlist.
	 *
	 * [--all]
	 * : Every part that this site can have.
	 *
	 * ## EXAMPLES
	 *
	 *     wp vitrin setup apply shop product
	 *
	 * @param list<string>        $args
	 * @param array<string, bool> $options
	 */
	public function apply( array $args, array $options ): void {
		$parts = $this->chosen( $args, $options );
		foreach ( $parts as $name => $part ) {
			if ( '' !== $part['obstacle'] && ! $args ) {
				WP_CLI::warning( "$name: {$part['obstacle']}" );
				unset( $parts[ $name ] );
			} elseif ( 'applied' === $part['status'] ) {
				/* translators: %s: a part of the storefront, such as "header". */
				WP_CLI::log( sprintf( __( '%s is applied already.', 'vitrin' ), $name ) );
				unset( $parts[ $name ] );
			}
		}
		/* translators: %s: a list of the storefront's parts. */
		$this->change( array_keys( $parts ), [], __( 'Applied: %s.', 'vitrin' ) );
	}

	/**
	 * Brings back what parts replaced. Changes that were made since are kept.
	 *
	 * ## OPTIONS
	 *
	 * [<part>...]
	 * : Any of header, footer, home, shop, product, checkout and wishlist.
	 *
	 * [--all]
	 * : Every part that has been applied.
	 *
	 * ## EXAMPLES
	 *
	 *     wp vitrin setup restore --all
	 *
	 * @param list<string>        $args
	 * @param array<string, bool> $options
	 */
	public function restore( array $args, array $options ): void {
		$is_restorable = static fn( array $part ): bool => 'yes' === $part['restorable'];
		$parts         = array_filter( $this->chosen( $args, $options ), $is_restorable );

		/* translators: %s: a list of the storefront's parts. */
		$this->change( [], array_keys( $parts ), __( 'Restored: %s.', 'vitrin' ) );
	}

	/**
	 * @param list<string> $apply
	 * @param list<string> $restore
	 * @param string       $success With a placeholder for the parts' names.
	 */
	private function change( array $apply, array $restore, string $success ): void {
		$names = implode( ', ', [ ...$apply, ...$restore ] );
		// The templates are Vitrin's own. With `--user`, or once a plugin has set a user, kses would strip them.
		kses_remove_filters();
		$result = '' === $names ? null : $this->setup->change( $apply, $restore );
		if ( $result instanceof WP_Error ) {
			WP_CLI::error( $result->get_error_message() );
		}
		WP_CLI::success( '' === $names ? __( 'There is nothing to change.', 'vitrin' ) : sprintf( $success, $names ) );
	}

	/**
	 * @param list<string>        $args
	 * @param array<string, bool> $options
	 * @return array<string, array<string, string>>
	 */
	private function chosen( array $args, array $options ): array {
		if ( empty( $options['all'] ) === ! $args ) {
			WP_CLI::error( __( 'Either name the parts, or give --all.', 'vitrin' ) );
		}
		$names = $args ? NameList::read( $args, OfferedParts::NAMES ) : OfferedParts::NAMES;

		return array_intersect_key( $this->parts(), array_flip( $names ) );
	}

	/** @return array<string, array<string, string>> Each part's fields, by its name. */
	private function parts(): array {
		$parts = [];
		foreach ( $this->setup->status()['parts'] as $part ) {
			$texts  = wp_array_slice_assoc( $part, [ 'name', 'title', 'description', 'obstacle' ] );
			$status = match ( true ) {
				'' !== $part['obstacle'] => 'unavailable',
				$part['isApplied'] => 'applied',
				$part['isPartlyApplied'] => 'partly-applied',
				default => 'not-applied',
			};

			$parts[ (string) $part['name'] ] = array_map( 'strval', $texts ) + [
				'restorable' => $part['canRestore'] ? 'yes' : 'no',
				'status'     => $status,
			];
		}
		return $parts;
	}
}
