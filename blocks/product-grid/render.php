<?php
declare(strict_types=1);

defined( 'ABSPATH' ) || exit;

/** @var array<string, mixed> $attributes */
Vitrin\Plugin::instance()->grids->render( new Vitrin\Blocks\Attributes( $attributes ) );
