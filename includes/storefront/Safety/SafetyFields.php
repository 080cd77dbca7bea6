<?php
declare(strict_types=1);

namespace Vitrin\Safety;

use Vitrin\ProductFields\Documents;
use Vitrin\ProductFields\Field;
use Vitrin\ProductFields\FieldKind;

/**
 * The fields of a brand and of a product.
 *
 * @internal
 */
final class SafetyFields {
	/** Their meta keys, and Germanized's that we read. */
	public const META = '/^(_vitrin_(manufacturer_|responsible_|warnings$|documents$|model$)|_safety_(instructions|attachment_ids)$|_manufacturer_slug$|manufacturer$|formatted_(eu_)?address$)/';

	/** @return list<Field> */
	public static function of_brand(): array {
		$country = TypedCountry::tidy( ... );
		$contact = TypedContact::tidy( ... );
		$rows    = [
			[ 'manufacturer_name', 'Manufacturer name', __( 'Manufacturer name', 'vitrin' ), FieldKind::Line, 200 ],
			[
				'manufacturer_address',
				'Manufacturer address',
				__( 'Manufacturer address', 'vitrin' ),
				FieldKind::Lines,
				500,
			],
			[
				'manufacturer_country',
				'Manufacturer country',
				__( 'Manufacturer country', 'vitrin' ),
				FieldKind::Country,
				100,
				$country,
			],
			[
				'manufacturer_contact',
				'Manufacturer email or website',
				__( 'Manufacturer email or website', 'vitrin' ),
				FieldKind::Line,
				500,
				$contact,
			],
			[
				'responsible_name',
				'Responsible person name',
				__( 'Responsible person name', 'vitrin' ),
				FieldKind::Line,
				200,
				null,
				__( 'Needed when the manufacturer is outside the EU. It is often the importer.', 'vitrin' ),
			],
			[
				'responsible_address',
				'Responsible person address',
				__( 'Responsible person address', 'vitrin' ),
				FieldKind::Lines,
				500,
			],
			[
				'responsible_country',
				'Responsible person country',
				__( 'Responsible person country', 'vitrin' ),
				FieldKind::Country,
				100,
				$country,
			],
			[
				'responsible_contact',
				'Responsible person email or website',
				__( 'Responsible person email or website', 'vitrin' ),
				FieldKind::Line,
				500,
				$contact,
			],
			[
				'warnings',
				'Safety warnings',
				__( 'Safety warnings', 'vitrin' ),
				FieldKind::Lines,
				5000,
				null,
				__( 'One on each line, in the language of your shoppers.', 'vitrin' ),
			],
			[
				'documents',
				'Safety documents',
				__( 'Safety documents', 'vitrin' ),
				FieldKind::Documents,
				10000,
				Documents::read( ... ),
			],
		];
		return array_map( static fn( array $row ): Field => new Field( ...$row ), $rows );
	}

	/** @return list<Field> */
	public static function of_product(): array {
		$model = new Field(
			'model',
			'Model or type',
			__( 'Model or type', 'vitrin' ),
			FieldKind::Line,
			200,
			help: __( 'It identifies the product, with its name, SKU and GTIN.', 'vitrin' )
		);
		return [ $model, ...self::of_brand() ];
	}

	/** @return list<Field> A brand's, on its products' rows of a CSV file. */
	public static function brand_columns(): array {
		return array_map( static fn( Field $field ): Field => $field->of_brand(), self::of_brand() );
	}

	/** What a field shows, greyed, while it is empty. A party that is overridden at all inherits nothing. */
	public static function placeholder( Field $field, SafetySheet $in_force ): string {
		[ , $part, $detail ] = explode( '_', "{$field->key}_" );

		$party = match ( $part ) {
			'manufacturer' => $in_force->manufacturer,
			'responsible' => $in_force->responsible,
			default => null,
		};
		return match ( $part ) {
			'warnings' => implode( "\n", $in_force->warnings ),
			'model' => $in_force->model,
			default => $party ? (string) get_object_vars( $party )[ $detail ] : '',
		};
	}
}
