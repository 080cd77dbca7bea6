<?php
declare(strict_types=1);

namespace Vitrin\Multilingual;

use Vitrin\Markup\BlockWords;
use Vitrin\Menu\MenuSources;
use Vitrin\StockAlerts\AlertEmails;

/**
 * The owner's words that belong to no single post, for a plugin with a post for each language to list among its
 * strings: those of templates, menus, product attributes and stock alerts' e-mails.
 *
 * @internal
 */
final class SharedTexts {
	/** @return list<string> */
	public static function all(): array {
		$texts   = [];
		$collect = static function ( string $text ) use ( &$texts ): string {
			$texts[] = $text;
			return $text;
		};
		foreach ( [ ...get_block_templates(), ...get_block_templates( [], 'wp_template_part' ) ] as $template ) {
			if ( 'custom' === $template->source ) {
				BlockWords::replace_all( parse_blocks( $template->content ), $collect );
			}
		}

		$items = MenuSources::all_items();
		while ( $items ) {
			$item    = array_pop( $items );
			$texts[] = $item->label;
			array_push( $items, ...$item->children );
		}

		if ( function_exists( 'wc_get_attribute_taxonomy_labels' ) ) {
			array_push( $texts, ...array_values( wc_get_attribute_taxonomy_labels() ), ...AlertEmails::owners_texts() );
		}
		return array_values( array_unique( array_filter( $texts, static fn( string $text ): bool => '' !== $text ) ) );
	}
}
