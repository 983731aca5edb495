// One file, so that all the tests of drawing share a browser.
import './drawing/webgl.js';
import './drawing/three.js';
import './drawing/pictures.js';
import './drawing/page.js';
