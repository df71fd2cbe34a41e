// Browsers refuse storage in some private modes and when it is full. The app then merely forgets.

/** What all of a browser's tabs share, or what one tab keeps through a reload. */
type Store = 'localStorage' | 'sessionStorage';

export function recall(key: string, store: Store = 'localStorage'): string | null {
  try {
    return window[store].getItem(`facedown.${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string, store: Store = 'localStorage'): void {
  try {
    window[store].setItem(`facedown.${key}`, value);
  } catch {
    // See above.
  }
}
