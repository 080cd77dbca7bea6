<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Access\CurrentProduct;
use Vitrin\Safety\SafetySheets;

require_once __DIR__ . '/FactsTestCase.php';

final class ProductSafetyTest extends FactsTestCase {
	private const MAKER = [
		'vitrin_manufacturer_name'    => 'Example Works',
		'vitrin_manufacturer_address' => "1 Sample Road\nShenzhen",
		'vitrin_manufacturer_country' => 'CN',
		'vitrin_manufacturer_contact' => 'safety@works.example',
	];

	private const IMPORTER = [
		'vitrin_responsible_name'    => 'Exempel AB',
		'vitrin_responsible_address' => 'Provgatan 1, Lund',
		'vitrin_responsible_country' => 'SE',
		'vitrin_responsible_contact' => 'https://exempel.example/eu',
	];

	protected function setUp(): void {
		parent::setUp();
		$this->as_admin();
	}

	private function brand( $fields, $name = 'Works' ) {
		return $this->rest( 'POST', '/wc/v3/products/brands', $fields + compact( 'name' ) )->get_data()['id'];
	}

	private function put( $id, $fields ) {
		return $this->rest( 'PUT', "/wc/v3/products/$id", $fields )->get_data();
	}

	private function product( $brand = 0, $fields = [], $props = [] ) {
		$id = make_product( $props );
		wp_set_object_terms( $id, array_filter( (array) $brand ), 'product_brand' );
		$this->assertArrayHasKey( 'id', $this->put( $id, $fields ) );
		return $id;
	}

	private function document( $file ) {
		return wp_insert_attachment( [ 'post_title' => 'Manual' ], $file );
	}

	private function html( $id ) {
		return $this->block( 'product-safety', [ 'productId' => $id ] );
	}

	/** The block's parts, by heading. */
	private function shown( $id ) {
		$html  = $this->html( $id );
		$parts = [];
		foreach ( $this->texts( $html, '//dt' ) as $label ) {
			$parts[ $label ] = implode( ' | ', $this->texts( $html, "//dt[.='$label']/../dd" ) );
		}
		return $parts;
	}

	public function test_shows_the_brands_parties_with_the_products_own_facts() {
		$own = [
			'vitrin_model'     => 'T-1',
			'vitrin_warnings'  => "Not for children <3 years.\r\n\r\n<b>Hot</b> \\ wax",
			'vitrin_documents' => [ $this->document( '2026/01/manual.pdf' ) ],
			'sku'              => 'toy',
			'global_unique_id' => '7312345678901',
		];
		$id  = $this->product( $this->brand( self::MAKER + self::IMPORTER ), $own );

		$this->assertSame(
			[
				'Warnings'                     => 'Not for children <3 years. | <b>Hot</b> \ wax',
				'Manufacturer'                 => 'Example Works 1 Sample Road Shenzhen China safety@works.example',
				'Responsible person in the EU' => 'Exempel AB Provgatan 1, Lund Sweden exempel.example/eu',
				'Product'                      => 'Test product | Model or type: T-1 | SKU: toy | GTIN: 7312345678901',
				'Documents'                    => 'Manual (PDF)',
			],
			$this->shown( $id )
		);
		$this->assertSame(
			[ 'mailto:safety@works.example', 'https://exempel.example/eu' ],
			array_slice( $this->texts( $this->html( $id ), '//a/@href' ), 0, 2 )
		);
		$copy = $this->shown( $this->duplicate( $id ) );
		$this->assertSame( [ 'Product' => '' ] + $this->shown( $id ), [ 'Product' => '' ] + $copy );
	}

	public function test_shows_nothing_without_facts_or_to_those_who_may_not_see_the_product() {
		$brand  = $this->brand( self::MAKER );
		$hidden = [ [ 'status' => 'draft' ], [ 'post_password' => 'word' ] ];
		$ids    = [ make_product(), ...array_map( fn( $props ) => $this->product( $brand, [], $props ), $hidden ) ];
		$ids[]  = $this->with_meta(
			make_product(),
			array_fill_keys( [ '_vitrin_warnings', '_safety_attachment_ids' ], [ [] ] )
		);
		wp_set_current_user( 0 );

		$this->assertSame( '', implode( '', array_map( $this->html( ... ), $ids ) ) );
	}

	public function test_takes_each_party_whole_from_the_nearest_place() {
		$parent = $this->brand( self::MAKER + self::IMPORTER + [ 'vitrin_warnings' => 'General' ] );
		$line   = $this->brand( compact( 'parent' ) + [ 'vitrin_warnings' => 'Special' ], 'Works Kids' );

		$shown = $this->shown( $this->product( [ $parent, $line ] ) );
		$this->assertSame( 'Special', $shown['Warnings'] );
		$this->assertStringStartsWith( 'Example Works', $shown['Manufacturer'] );

		$shown = $this->shown( $this->product( $line, [ 'vitrin_manufacturer_name' => 'Other' ] ) );
		$this->assertSame( 'Other', $shown['Manufacturer'] );
		$this->assertArrayHasKey( 'Responsible person in the EU', $shown );

		$in_eu = $this->product( $line, [ 'vitrin_manufacturer_country' => 'germany' ] + self::MAKER );
		$this->assertArrayNotHasKey( 'Responsible person in the EU', $this->shown( $in_eu ) );
	}

	public function test_tells_the_owner_what_is_missing() {
		$brand = $this->brand( self::MAKER );
		$gaps  = fn( $fields ) => implode( ' ', SafetySheets::of_product( $this->product( $brand, $fields ) )->gaps() );

		$this->assertStringContainsString( 'has no responsible person in the EU', $gaps( [] ) );
		$this->assertStringContainsString(
			'must have an address in the EU',
			$gaps( [ 'vitrin_responsible_country' => 'UK' ] + self::IMPORTER )
		);
		$this->assertStringContainsString( 'The manufacturer needs', $gaps( [ 'vitrin_manufacturer_name' => 'X' ] ) );
		$this->assertSame( '', $gaps( self::IMPORTER ) );
		$this->assertSame( [], SafetySheets::of_product( make_product() )->gaps() );
		$this->assertSame(
			[ 'vitrin_safety' => 'No responsible person in the EU' ],
			apply_filters( 'display_post_states', [], get_post( $this->product( $brand ) ) )
		);
	}

	public function test_is_a_tab_where_the_page_lacks_the_block() {
		$tabs = fn( $id ) => CurrentProduct::with(
			wc_get_product( $id ),
			fn() => apply_filters( 'woocommerce_product_tabs', [] )
		);

		$this->assertArrayHasKey( 'vitrin_safety', $tabs( $this->product( 0, self::MAKER ) ) );
		$this->assertArrayNotHasKey( 'vitrin_safety', $tabs( make_product() ) );
	}

	public function test_reads_countries_contacts_and_documents_as_people_give_them() {
		$id     = make_product();
		$manual = $this->document( '2026/01/manual.pdf' );
		$sheet  = $this->document( '2026/01/sheet.pdf' );
		$this->document( '2026/02/sheet.pdf' );

		foreach ( [
			[ 'manufacturer_country', ' se ', 'SE' ],
			[ 'manufacturer_country', 'UNITED STATES', 'US' ],
			[ 'manufacturer_country', 'SE.', 'SE' ],
			[ 'manufacturer_country', 'U.S.A.', 'US' ],
			[ 'manufacturer_country', 'Curaçao', 'CW' ],
			[
				'manufacturer_contact',
				'mailto:Info@Möbler.example;WWW.A.example/B',
				'Info@möbler.example, https://www.a.example/B',
			],
			[ 'manufacturer_contact', 'a@b.example, c@d.example', 'a@b.example, c@d.example' ],
			[ 'documents', [ 'manual.pdf', wp_get_attachment_url( $sheet ), $manual ], [ $manual, $sheet ] ],
			[ 'documents', [ 'https://old.example/wp-content/uploads/2026/01/sheet.pdf' ], [ $sheet ] ],
			[ 'documents', [], [] ],
		] as [ $name, $given, $stored ] ) {
			$this->assertSame( $stored, $this->put( $id, [ "vitrin_$name" => $given ] )[ "vitrin_$name" ] );
		}
		foreach ( [
			[ 'manufacturer_country', 'Narnia', 'not a known country' ],
			[ 'manufacturer_contact', '08.123.456', 'not an e-mail or web address' ],
			[ 'manufacturer_contact', 'javascript:alert(1)', 'not an e-mail or web address' ],
			[ 'warnings', str_repeat( 'å', 5001 ), 'at most 5,000 characters' ],
			[ 'documents', [ 'sheet.pdf' ], 'Several files' ],
			[ 'documents', [ 'https://maker.example/manual.pdf' ], 'not in the media library' ],
			[ 'documents', [ $id ], 'not in the media library' ],
			[ 'documents', range( 1, 21 ), 'at most 20 documents' ],
		] as [ $name, $given, $cause ] ) {
			$this->assertStringContainsString( $cause, $this->put( $id, [ "vitrin_$name" => $given ] )['message'] );
		}
	}

	public function test_a_brand_goes_through_the_rest_api() {
		$id   = $this->brand( [ 'vitrin_warnings' => 'A \\ B' ] + self::MAKER );
		$path = '/wc/v3/products/brands';
		$get  = fn() => $this->rest( 'GET', "$path/$id" )->get_data();
		$bad  = [
			'id'                          => $id,
			'name'                        => 'Lost',
			'vitrin_manufacturer_country' => 'Narnia',
		];
		$this->assertSame( self::MAKER, array_intersect_key( $get(), self::MAKER ) );
		$this->assertSame( 'A \\ B', $get()['vitrin_warnings'] );

		$this->assertSame( 400, $this->rest( 'PUT', "$path/$id", $bad )->get_status() );
		$this->assertStringStartsWith(
			'update[0]: Manufacturer country: “Narnia”',
			$this->rest( 'POST', "$path/batch", [ 'update' => [ $bad ] ] )->get_data()['message']
		);
		$this->assertSame( [ 'Works', 'CN' ], [ $get()['name'], $get()['vitrin_manufacturer_country'] ] );

		$change = fn() => $this->rest( 'POST', "$path/batch", [ 'update' => [ [ 'id' => $id ] + self::IMPORTER ] ] );
		$this->assertTrue( $this->purges( $change ) );
		$this->assertSame( 'Exempel AB', $get()['vitrin_responsible_name'] );

		wp_set_current_user( 0 );
		$this->assertSame( 401, $this->rest( 'PUT', "$path/$id", self::MAKER )->get_status() );
	}

	public function test_an_export_is_imported_whole_and_an_absent_column_changes_nothing() {
		$fields = self::MAKER + [
			'vitrin_warnings'  => "- Keep \"dry\", <3 °C\n=Hot & sharp \\n",
			'vitrin_documents' => [ $this->document( '2026/01/a.pdf' ), $this->document( '2026/01/b.pdf' ) ],
		];
		$id     = $this->product( $this->brand( self::IMPORTER ), $fields );
		$ours   = fn() => array_intersect_key( $this->put( $id, [] ), $fields + self::IMPORTER );
		$before = $ours();
		$csv    = $this->export( [ $id ] );

		$this->put( $id, [ 'vitrin_documents' => [] ] + array_fill_keys( array_keys( $fields ), '' ) );
		$this->assertSame( [], $this->import( $csv ) );
		$this->assertSame( $before, $ours() );
		$this->assertSame( $fields['vitrin_warnings'], $before['vitrin_warnings'] );
		$this->assertSame( '', $before['vitrin_responsible_name'], 'It is still inherited' );

		$this->assertSame( [], $this->import( "ID,Name\n$id,Renamed" ) );
		$this->assertCount( 1, $this->import( "ID,Manufacturer name,Manufacturer country\n$id,Lost,Narnia" ) );
		$this->assertSame( $before, $ours() );
		$this->assertStringNotContainsString( 'Example Works', $this->export( [ $id ], [ 'id', 'name' ] ) );
	}

	public function test_a_brand_goes_through_csv_on_its_products_rows() {
		$brand  = $this->brand( self::MAKER );
		$first  = $this->product( $brand );
		$second = $this->product( $brand );
		$stored = fn( $name ) => get_term_meta( $brand, "_vitrin_manufacturer_$name", true );
		$csv    = $this->export( [ $first, $second ] );

		array_map( fn( $key ) => delete_term_meta( $brand, "_$key" ), array_keys( self::MAKER ) );
		$this->assertSame( [], $this->import( $csv ) );
		$this->assertSame( "1 Sample Road\nShenzhen", $stored( 'address' ) );
		$this->assertSame( '', $this->put( $first, [] )['vitrin_manufacturer_name'], 'It is still inherited' );

		$this->assertSame( [], $this->import( "ID,brand manufacturer name\n$first,New\n$second," ) );
		$this->assertSame( [ 'New', 'CN' ], [ $stored( 'name' ), $stored( 'country' ) ] );

		foreach ( [
			"$first,Edited\n$second,New" => 'An earlier row gives this brand another value in “Brand: Manufacturer name”',
			make_product() . ',Lost'     => 'exactly one brand',
		] as $rows => $cause ) {
			$this->assertStringContainsString( $cause, $this->import( "ID,Brand: Manufacturer name\n$rows" )[0] );
			$this->assertSame( 'Edited', $stored( 'name' ) );
		}

		add_filter( 'map_meta_cap', fn( $caps, $cap ) => 'edit_term' === $cap ? [ 'do_not_allow' ] : $caps, 10, 2 );
		$this->assertSame(
			[ 'You are not allowed to edit brands.' ],
			$this->import( "ID,Brand: Manufacturer name\n$first,Lost" )
		);
	}

	public function test_a_variations_row_may_only_repeat_its_products_values() {
		$id    = make_variable( [ [] ] );
		$child = wc_get_product( $id )->get_children()[0];

		$this->assertSame( [], $this->import( "ID,Safety warnings\n$id,Hot\n$child,Hot" ) );
		$this->assertSame(
			[ 'Safety warnings: This belongs to the product, not to a variation.' ],
			$this->import( "ID,Safety warnings\n$child,Cold" )
		);
	}

	public function test_a_deleted_document_leaves_cached_pages() {
		$used   = $this->document( '2026/01/a.pdf' );
		$unused = $this->document( '2026/01/b.pdf' );
		$id     = $this->product( $this->brand( [ 'vitrin_documents' => [ $used ] ] ) );

		$this->assertFalse( $this->purges( fn() => wp_delete_attachment( $unused, true ) ) );
		$this->assertTrue( $this->purges( fn() => wp_delete_attachment( $used, true ) ) );
		$this->assertSame( '', $this->html( $id ) );
	}

	public function test_reads_what_germanized_has_left() {
		register_taxonomy( 'product_manufacturer', 'product' );
		$maker = term_id( 'Muster GmbH', 'product_manufacturer' );
		update_term_meta( $maker, 'formatted_address', "Musterweg 1\r\nBerlin\r\ninfo@muster.example" );
		update_term_meta( $maker, 'formatted_eu_address', 'Vertreter AG, Wien' );
		unregister_taxonomy( 'product_manufacturer' );

		$meta = [
			'_manufacturer_slug'     => 'muster-gmbh',
			'_safety_instructions'   => '&lt;p&gt;Heiß &amp;amp; scharf&lt;/p&gt;&lt;ul&gt;&lt;li&gt;Trocken&lt;/li&gt;&lt;/ul&gt;',
			'_safety_attachment_ids' => [ $this->document( '2026/01/a.pdf' ) ],
		];
		$id   = $this->with_meta( make_product(), $meta );
		$this->assertSame(
			[
				'Warnings'                     => 'Heiß & scharf | Trocken',
				'Manufacturer'                 => 'Muster GmbH Musterweg 1 Berlin info@muster.example',
				'Responsible person in the EU' => 'Vertreter AG, Wien',
				'Product'                      => 'Test product',
				'Documents'                    => 'Manual (PDF)',
			],
			$this->shown( $id )
		);

		$brand = $this->brand( [] );
		update_term_meta( $brand, 'manufacturer', 'muster-gmbh' );
		$this->assertStringStartsWith( 'Muster GmbH', $this->shown( $this->product( $brand ) )['Manufacturer'] );
	}
}
