<?php
/**
 * An object-cache.php drop-in on Redis. Like those in real shops, it keeps what it has read for the rest of the
 * request.
 */

declare(strict_types=1);

if ( getenv( 'VITRIN_REDIS_PORT' ) ) {
	final class Redis_Object_Cache {
		public $cache   = [];
		public $passing = [];
		public $redis;

		public function __construct() {
			$this->redis = new Redis();
			$this->redis->connect( '127.0.0.1', (int) getenv( 'VITRIN_REDIS_PORT' ) );
		}

		public function read( $key, $group, $force = false ) {
			$name = self::name( $key, $group );
			if ( ! isset( $this->passing[ $group ] ) && ( $force || ! isset( $this->cache[ $name ] ) ) ) {
				$this->cache[ $name ] = $this->redis->get( $name );
			}
			return $this->cache[ $name ] ?? false;
		}

		public function write( $key, $data, $group, $expire, $flags = [] ) {
			$name   = self::name( $key, $group );
			$packed = serialize( $data ); // phpcs:ignore WordPress.PHP.DiscouragedPHPFunctions
			$isset  = isset( $this->passing[ $group ] )
				|| $this->redis->set( $name, $packed, $flags + ( $expire > 0 ? [ 'ex' => (int) $expire ] : [] ) );

			$this->cache[ $name ] = $isset ? $packed : null;
			return $isset;
		}

		public static function name( $key, $group ) {
			return ( $group ? $group : 'default' ) . ":$key";
		}
	}

	function wp_cache_init() {
		$GLOBALS['wp_object_cache'] = new Redis_Object_Cache(); // phpcs:ignore WordPress.WP.GlobalVariablesOverride
	}

	function wp_cache_get( $key, $group = '', $force = false, &$found = null ) {
		$packed = $GLOBALS['wp_object_cache']->read( $key, $group, $force );
		$found  = false !== $packed;
		return $found ? unserialize( $packed ) : false; // phpcs:ignore WordPress.PHP.DiscouragedPHPFunctions
	}

	function wp_cache_set( $key, $data, $group = '', $expire = 0 ) {
		return $GLOBALS['wp_object_cache']->write( $key, $data, $group, $expire );
	}

	function wp_cache_add( $key, $data, $group = '', $expire = 0 ) {
		return ! wp_suspend_cache_addition()
			&& false === $GLOBALS['wp_object_cache']->read( $key, $group )
			&& $GLOBALS['wp_object_cache']->write( $key, $data, $group, $expire, [ 'nx' ] );
	}

	function wp_cache_replace( $key, $data, $group = '', $expire = 0 ) {
		return false !== $GLOBALS['wp_object_cache']->read( $key, $group )
			&& wp_cache_set( $key, $data, $group, $expire );
	}

	function wp_cache_delete( $key, $group = '' ) {
		$name = Redis_Object_Cache::name( $key, $group );
		unset( $GLOBALS['wp_object_cache']->cache[ $name ] );
		return (bool) $GLOBALS['wp_object_cache']->redis->del( $name );
	}

	function wp_cache_incr( $key, $offset = 1, $group = '' ) {
		$value = (int) wp_cache_get( $key, $group, true, $found ) + $offset;
		return $found && wp_cache_set( $key, $value, $group ) ? $value : false;
	}

	function wp_cache_decr( $key, $offset = 1, $group = '' ) {
		return wp_cache_incr( $key, -$offset, $group );
	}

	function wp_cache_flush() {
		$GLOBALS['wp_object_cache']->cache = [];
		return $GLOBALS['wp_object_cache']->redis->flushDb();
	}

	function wp_cache_add_non_persistent_groups( $groups ) {
		$GLOBALS['wp_object_cache']->passing += array_flip( (array) $groups );
	}

	// The test sites are not networks.
	function wp_cache_add_global_groups() {}

	function wp_cache_close() {
		return true;
	}
}
