<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Plugin;
use Vitrin\Settings\SettingsSubject;

abstract class SearchTestCase extends CatalogTestCase {
	protected function ask( $query, $category = null ) {
		return $this->rest( 'GET', '/vitrin/v1/search', null, compact( 'query', 'category' ) )->get_data();
	}

	protected function found( $query, $category = null ) {
		return array_column( $this->ask( $query, $category )['suggestions'], 'value' );
	}

	protected function named( ...$names ) {
		return array_map( fn( $name ) => make_product( compact( 'name' ) ), array_values( $names ) );
	}

	protected function set( $values ) {
		return Plugin::subject( SettingsSubject::class )->values->update( $values );
	}
}
