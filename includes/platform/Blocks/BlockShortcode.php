<?php
declare(strict_types=1);

namespace Vitrin\Blocks;

use Vitrin\Time\TypedDate;
use WP_Block_Type;
use WP_Block_Type_Registry;

/**
 * One of our shortcodes, read as its block: `[vitrin_product_grid kind="sale" per_page="4"]`.
 *
 * @phpstan-import-type Parsed from BlockFinder
 *
 * @internal
 */
final class BlockShortcode {
	private const DATES = [ 'startsAt', 'endsAt' ];

	/** @var array<string, mixed> The attributes that were understood, as the block takes them. */
	public array $attributes = [];

	/** @var array<string, string> The same attributes as the author wrote them, for quoting in a message. */
	public array $written = [];

	/** @var list<string> A message for each attribute that was not understood. */
	public array $faults = [];

	/** Something that looks like a start or an end was not understood, so the block would show at the wrong time. */
	public bool $has_stray_date = false;

	/** @param array<int|string, string> $given */
	public function __construct( public readonly WP_Block_Type $type, array $given, public readonly string $content ) {
		$names = array_keys( (array) $type->attributes );
		// WordPress lowers the names, so `perPage`, `per_page` and `per-page` all mean the same.
		$names = array_combine( array_map( 'strtolower', $names ), $names ) + [ 'class' => 'className' ];

		foreach ( $given as $key => $text ) {
			$text    = html_entity_decode( $text, ENT_QUOTES | ENT_HTML5 );
			$written = is_int( $key ) ? $text : "$key=\"$text\"";
			$plain   = str_replace( [ '_', '-' ], '', strtolower( is_int( $key ) ? $text : $key ) );
			if ( isset( $names[ $plain ], $type->attributes[ $names[ $plain ] ] ) ) {
				$this->read( $names[ $plain ], is_int( $key ) ? null : $text, $written );
			} elseif ( '/' !== $written ) {
				$this->refuse( $plain, $text, $written, $names );
			}
		}
	}

	/** @return non-empty-string */
	public static function tag_of( string $block_name ): string {
		return 'vitrin_' . strtr( basename( $block_name ), '-', '_' );
	}

	/**
	 * @param array<string>                  $block_names
	 * @param callable(self, string): string $replace     Gets each of their shortcodes in the text, also as it stands
	 *         there.
	 */
	public static function replace_in( string $text, array $block_names, callable $replace ): string {
		$names = array_combine( array_map( self::tag_of( ... ), $block_names ), $block_names );

		return ! str_contains( $text, '[vitrin_' ) ? $text : (string) preg_replace_callback(
			'/' . get_shortcode_regex( array_keys( $names ) ) . '/',
			static function ( array $found ) use ( $names, $replace ): string {
				$type       = WP_Block_Type_Registry::get_instance()->get_registered( $names[ $found[2] ] );
				$is_escaped = '[' === $found[1] && ']' === $found[6];
				return $type && ! $is_escaped
					? $replace( new self( $type, shortcode_parse_atts( $found[3] ), $found[5] ), $found[0] )
					: $found[0];
			},
			$text
		);
	}

	/**
	 * @param array<Parsed> $inner
	 * @return Parsed
	 */
	public function block( array $inner = [] ): array {
		return [
			'blockName'    => $this->type->name,
			'attrs'        => $this->attributes,
			'innerBlocks'  => $inner,
			'innerHTML'    => '',
			'innerContent' => array_fill( 0, count( $inner ), null ),
		];
	}

	/** @param string|null $text Null for a bare name, which switches that on. */
	private function read( string $name, ?string $text, string $written ): void {
		$schema = $this->type->attributes[ $name ] ?? [];
		$kind   = $schema['type'] ?? '';
		$items  = array_values(
			array_filter(
				array_map( 'trim', explode( str_contains( (string) $text, '|' ) ? '|' : ',', (string) $text ) ),
				static fn( string $item ): bool => '' !== $item
			)
		);
		$value  = null === $text ? ( 'boolean' === $kind ? true : null ) : match ( $kind ) {
			'string' => in_array( $text, $schema['enum'] ?? [ $text ], true ) ? $text : null,
			'boolean' => filter_var( $text, FILTER_VALIDATE_BOOL, FILTER_NULL_ON_FAILURE ),
			'number', 'integer' => is_numeric( $text ) && is_finite( (float) $text ) ? $text + 0 : null,
			'array' => $items,
			default => null,
		};

		$fault = match ( true ) {
			in_array( $name, self::DATES, true ) => '' === $text || null !== TypedDate::parse( (string) $text )
				? ''
				: self::bad_date(),
			str_ends_with( $name, 'Ids' ) && (bool) preg_grep( '/^\d+$/', $items, PREG_GREP_INVERT ) =>
				__( 'Write IDs, with commas between them.', 'vitrin' ),
			null !== $value => '',
			isset( $schema['enum'] ) => self::one_of( array_filter( $schema['enum'] ) ),
			default => match ( $kind ) {
				'boolean' => __( 'Write yes or no.', 'vitrin' ),
				'number', 'integer' => __( 'Write a number, such as 4 or 2.5.', 'vitrin' ),
				'string', 'array' => __( 'It needs a value.', 'vitrin' ),
				default => __( 'That can only be set on the block.', 'vitrin' ),
			},
		};

		if ( '' !== $fault ) {
			$this->faults[]       = "$written: $fault";
			$this->has_stray_date = $this->has_stray_date || in_array( $name, self::DATES, true );
		}
		if ( null !== $value ) {
			$this->attributes[ $name ] = $value;
			$this->written[ $name ]    = $written;
		}
	}

	/** @param array<string, string> $names */
	private function refuse( string $plain, string $text, string $written, array $names ): void {
		$distances = array_map(
			static fn( string $known ): int => levenshtein( substr( $plain, 0, 50 ), $known ),
			array_flip( $names )
		);
		asort( $distances );
		$nearest = reset( $distances ) <= ( strlen( $plain ) > 4 ? 2 : 1 ) ? (string) key( $distances ) : '';

		$is_date = isset( $names['startsat'] ) && (
			in_array( $nearest, self::DATES, true )
			|| preg_match( '/start|begin|from|^end|until|expir|date|time|schedul/', $plain )
			|| preg_match( '/\d[:.\/-]\d\d?[.\/-]\d|\d:\d\d|\b20\d\d\b|^[ap]m$/i', $text )
		);

		$this->has_stray_date = $this->has_stray_date || $is_date;
		$this->faults[]       = "$written: " . implode(
			' ',
			array_filter(
				[
					__( 'There is no such attribute.', 'vitrin' ),
					'' === $nearest
						? ''
						: sprintf(
							/* translators: %s: the name of a shortcode's attribute. */
							__( 'Did you mean %s?', 'vitrin' ),
							strtolower( (string) preg_replace( '/[A-Z]/', '_$0', $nearest ) )
						),
					$is_date ? __( 'Dates go in starts_at and ends_at, within quotes.', 'vitrin' ) : '',
				]
			)
		);
	}

	/** @param array<string> $choices */
	public static function one_of( array $choices ): string {
		/* translators: %s: a list of values. */
		return sprintf( __( 'Here it can be: %s.', 'vitrin' ), implode( ', ', array_unique( $choices ) ) );
	}

	private static function bad_date(): string {
		return __( 'That date does not exist, or can be read in two ways. Write it as YYYY-MM-DD or YYYY-MM-DD HH:MM.', 'vitrin' );
	}
}
