<?php
declare(strict_types=1);

namespace Vitrin\Markup;

/**
 * Line icons on a 24-unit grid. They are decorative: the control around one carries the name.
 *
 * @internal
 */
final class Icon {
	private const PATHS = [
		'arrow'   => 'M4 12h16M14 6l6 6-6 6',
		'bag'     => 'M5 8h14l1 13H4L5 8ZM8.5 11V6.5a3.5 3.5 0 0 1 7 0V11',
		'basket'  => 'M2.5 10h19M4 10l2 10h12l2-10M8 10l3-6M16 10l-3-6M10 13.5v3M14 13.5v3',
		'cart'    => 'M2 4h3l2.5 12h11L21 7.5H6M9 20h.5M17 20h.5',
		'close'   => 'M6 6l12 12M18 6 6 18',
		'compare' => 'M4 4.5h6.5v15H4zM13.5 9.5H20v10h-6.5z',
		'eye'     => 'M2.5 12S6 5.5 12 5.5 21.5 12 21.5 12 18 18.5 12 18.5 2.5 12 2.5 12ZM12 9.2a2.8 2.8 0 1 0 0 5.6 2.8 2.8 0 0 0 0-5.6Z',
		'grid'    => 'M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z',
		'list'    => 'M4 4h5v6.5H4zM4 13.5h5V20H4zM12 6h8M12 9h5M12 15.5h8M12 18.5h5',
		'menu'    => 'M3 7h18M3 12h18M3 17h18',
		'heart'   => 'M12 20S3.5 15 3.5 9A4.5 4.5 0 0 1 12 7a4.5 4.5 0 0 1 8.5 2c0 6-8.5 11-8.5 11Z',
		'person'  => 'M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM4.5 20.5c.5-3.5 3.5-5.5 7.5-5.5s7 2 7.5 5.5',
		'minus'   => 'M5 12h14',
		'pause'   => 'M9 6v12M15 6v12',
		'play'    => 'M8 5.5v13L18.5 12 8 5.5Z',
		'plus'    => 'M12 5v14M5 12h14',
		'ruler'   => 'M2.5 8h19v8h-19zM6.3 8v3M10.1 8v4.5M13.9 8v3M17.7 8v4.5',
		'truck'   => 'M5 17H2.5V6H14v11H9M14 9.5h4l3.5 4V17h-2M14 17h1.5M7 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4ZM17.5 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4Z',
		'search'  => 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13ZM15.2 15.2 20.5 20.5',
		'sliders' => 'M3 8h10M17 8h4M3 16h4M11 16h10M15 6a2 2 0 1 0 0 4 2 2 0 0 0 0-4ZM9 14a2 2 0 1 0 0 4 2 2 0 0 0 0-4Z',
		'small'   => 'M4 4h16v16H4zM9.3 4v16M14.7 4v16M4 9.3h16M4 14.7h16',
		'up'      => 'M12 20V4M6 10l6-6 6 6',
	];

	/** @param key-of<self::PATHS> $name */
	public static function render( string $name ): void {
		printf(
			'<svg class="vitrin-icon vitrin-icon--%s" viewBox="0 0 24 24" width="24" height="24" aria-hidden="true"><path d="%s"/></svg>',
			esc_attr( $name ),
			esc_attr( self::PATHS[ $name ] )
		);
	}
}
