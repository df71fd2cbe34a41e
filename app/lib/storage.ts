// Browsers refuse storage in some private modes and when it is full. The app then merely forgets.

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`facedown.${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`facedown.${key}`, value);
  } catch {
    // See above.
  }
}
