export { build as default } from '../setup/build.mjs';
