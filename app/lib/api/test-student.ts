// A teacher plays a rehearsal's test student in a window of its own. The cookie is the teacher's, so that window
// signs in with a token, which it keeps for the one page that it was opened on.

const keyFor = (path: string) => `facedown.test-student:${path}`;

function recallToken(): string | null {
  try {
    return sessionStorage.getItem(keyFor(location.pathname));
  } catch {
    // Storage is refused in some private modes.
    return null;
  }
}

const token = recallToken();

export const isTestStudent = token !== null;

/** For requests and for the socket. Empty where the cookie signs in. */
export const credentials: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};

export function showAsTestStudent(target: Window, path: string, ownToken: string): void {
  target.sessionStorage.setItem(keyFor(path), ownToken);
  target.location.assign(new URL(path, location.href));
}
