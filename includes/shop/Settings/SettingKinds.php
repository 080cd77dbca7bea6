<?php
declare(strict_types=1);

namespace Vitrin\Settings;

/**
 * The schemas that several settings have in common.
 *
 * @internal
 */
final class SettingKinds {
	public const COLOR = [
		'type'    => 'string',
		'pattern' => '^ *(#?([0-9a-fA-F]{3}){1,2})? *\z',
		'default' => '',
	];

	public const OFF = [
		'type'    => 'boolean',
		'default' => false,
	];

	public const ON = [
		'type'    => 'boolean',
		'default' => true,
	];
}
