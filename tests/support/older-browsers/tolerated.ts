/** Libraries ask whether these exist before they use them. Our own source may not name them. */
export const GUARDED_BY_LIBRARIES = [
  'Element.checkVisibility',
  'Navigator.connection',
  'trustedTypes',
  'Uint8Array.fromHex',
  'Uint8Array.toHex',
];

/** Features that the oldest browsers lack, and why that does no harm. */
export const HARMLESS = [
  [/^(HTMLDialogElement.showModal|:backdrop)$/, 'dialog-polyfill and older-browsers.css stand in'],
  [/^(Document|Element)\.\w*fullscreen/i, 'the projector offers it only where fullscreenEnabled is true'],
  [/^Navigator\.vibrate/, 'buzzing is offered only where it exists'],
  [/^overflow-wrap: anywhere$/, 'the build adds its older name'],
  [/^:focus-visible$/, 'the browser draws a ring of its own'],
  [/^color-scheme/, 'the build makes both themes from variables'],
  [/^@property$/, 'it only spares work, by keeping a variable from being inherited'],
  [/^container-type/, 'its units are checked for a fallback'],
  [/^align-content: start$/, 'a grid has always had it'],
  [/^(@media \(forced-colors\)|forced-color-adjust)/, 'it is for browsers that force colours'],
  [/^:-(webkit|moz)-/, 'each engine has a rule of its own'],
  [
    /^(accent-color|cursor|overscroll-behavior|resize|scrollbar-\w+|text-autospace|text-wrap|user-select)\b/,
    'it is polish',
  ],
];
