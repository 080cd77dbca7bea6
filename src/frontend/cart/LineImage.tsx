import type { Line } from '../../shared/cart';

export function LineImage( { line }: { line: Line } ) {
	const { image: plugins } = line.extensions.vitrin;
	const image: Line[ 'images' ][ number ] | undefined =
		plugins === null ? line.images[ 0 ] : { src: plugins };

	return (
		<div className="vitrin-line__image">
			{ image?.src && (
				<img
					src={ image.src }
					srcSet={ image.srcset || undefined }
					sizes="120px"
					alt=""
				/>
			) }
		</div>
	);
}
