// Built alone into /polyfills.js, which app.html loads before the app, and only in a browser that needs it.
import 'core-js/modules/es.array.at.js';
import 'core-js/modules/es.array.find-last.js';
import 'core-js/modules/es.array.find-last-index.js';
import 'core-js/modules/es.array.to-reversed.js';
import 'core-js/modules/es.array.to-sorted.js';
import 'core-js/modules/es.array.to-spliced.js';
import 'core-js/modules/es.array.with.js';
import 'core-js/modules/es.map.group-by.js';
import 'core-js/modules/es.object.group-by.js';
import 'core-js/modules/es.object.has-own.js';
import 'core-js/modules/es.promise.with-resolvers.js';
import 'core-js/modules/es.string.at-alternative.js';
import 'core-js/modules/es.typed-array.at.js';
import 'core-js/modules/web.structured-clone.js';
import dialogPolyfill from 'dialog-polyfill';

if (!('HTMLDialogElement' in window)) {
  // The library works on one element at a time, and gives it a showModal of its own.
  Object.assign(HTMLElement.prototype, {
    /** @this {HTMLDialogElement} */
    showModal() {
      dialogPolyfill.forceRegisterDialog(this);
      this.setAttribute('aria-modal', 'true');
      this.showModal();
    },
  });
}
