import { build } from '../setup/build.mjs';
import { serveDemo } from '../shop/demo.mjs';

export default async function start() {
	await build();
	await serveDemo();
}
