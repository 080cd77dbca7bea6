<?php
declare(strict_types=1);

namespace Vitrin\Sniffs\Commenting;

use PHP_CodeSniffer\Files\File;
use PHP_CodeSniffer\Sniffs\Sniff;

/** Marks a class `@internal`, so that other developers' editors warn them off it. `npm run format` adds the tag. */
final class InternalClassSniff implements Sniff {
	/** @return list<int> */
	public function register(): array {
		return [ T_CLASS, T_INTERFACE, T_TRAIT, T_ENUM ];
	}

	/** @param int $position */
	public function process( File $file, $position ): void {
		$tokens = $file->getTokens();
		$before = (int) $file->findPrevious( [ T_WHITESPACE, T_FINAL, T_ABSTRACT ], $position - 1, null, true );
		$opener = $tokens[ $before ]['comment_opener'] ?? null;
		$old    = null === $opener ? '' : $file->getTokensAsString( $opener, $before - $opener + 1 );

		if (
			str_contains( $old, '* @internal' ) || ! $file->addFixableError( 'Add @internal.', $position, 'Missing' )
		) {
			return;
		}
		if ( null === $opener ) {
			$file->fixer->addContentBefore(
				(int) $file->findNext( T_WHITESPACE, $before + 1, null, true ),
				"/** @internal */\n"
			);
			return;
		}

		$text = trim( substr( $old, 3, -2 ), " *\n" );
		$file->fixer->beginChangeset();
		for ( $index = $opener; $index < $before; $index++ ) {
			$file->fixer->replaceToken( $index, '' );
		}
		$file->fixer->replaceToken( $before, "/**\n * $text\n *\n * @internal\n */" );
		$file->fixer->endChangeset();
	}
}
