import { enhanceSlider } from './enhance-slider';

window.vitrin.define( 'slider', { mount: enhanceSlider } );
