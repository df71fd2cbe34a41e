/** iPhones have no `vibrate`. Desktop Chrome and Firefox for Android have one that does nothing. */
export const canBuzz = (): boolean =>
  'vibrate' in navigator && /Android/.test(navigator.userAgent) && !/Firefox/.test(navigator.userAgent);
