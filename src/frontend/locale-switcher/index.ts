import { closeWhenLeft } from '../../shared/dropdown';

window.vitrin.define( 'locale-switcher', { mount: closeWhenLeft } );
