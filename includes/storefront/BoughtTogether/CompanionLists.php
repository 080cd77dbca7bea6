<?php
declare(strict_types=1);

namespace Vitrin\BoughtTogether;

use Vitrin\Languages\Languages;
use Vitrin\Storage\StoredValue;

/**
 * The two lists of companions that a product can have: the owner's, and the one learnt from orders. They are the
 * product's meta, which its page has loaded anyway.
 *
 * @internal
 */
final class CompanionLists {
	public const CHOSEN = '_vitrin_together';
	public const LEARNT = '_vitrin_together_learnt';

	/** An action, with the IDs of the products whose lists have changed, or null if any page may show a change. */
	public const CHANGED = 'vitrin_companions_changed';

	/** The most that an owner may choose, and that a block shows. */
	public const MOST = 8;

	/**
	 * @param self::CHOSEN|self::LEARNT $key
	 * @return list<int> The product's list, or else that of one of its translations.
	 */
	public static function shown( int $id, string $key ): array {
		$list = self::own( $id, $key );
		foreach ( $list ? [] : Languages::translations_of( $id ) as $translation ) {
			$list = $list ? $list : self::own( $translation, $key );
		}
		return $list;
	}

	/**
	 * @param self::CHOSEN|self::LEARNT $key
	 * @return list<int>
	 */
	public static function own( int $id, string $key ): array {
		return self::ids_in( get_post_meta( $id, $key, true ) );
	}

	/** @return list<int> */
	public static function ids_in( mixed $value ): array {
		$ids = array_map( StoredValue::number( ... ), is_array( $value ) ? $value : [] );

		return array_values( array_unique( array_filter( $ids ) ) );
	}

	/** @param list<int>|null $ids See CHANGED. */
	public static function announce( ?array $ids ): void {
		// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It has the prefix.
		do_action( self::CHANGED, $ids );
	}
}
