import { serveDemo } from '../shop/demo.mjs';

export default () => serveDemo();
