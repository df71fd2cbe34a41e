// In order, since browsers name one another in their User-Agent.
const BROWSERS = {
  Edg: 'Edge',
  YaBrowser: 'Yandex',
  MicroMessenger: 'WeChat',
  OPR: 'Opera',
  Firefox: 'Firefox',
  Chrome: 'Chrome',
  CriOS: 'Chrome',
  Safari: 'Safari',
};
const SYSTEMS = {
  iPhone: 'iPhone',
  iPad: 'iPad',
  Android: 'Android',
  CrOS: 'ChromeOS',
  Windows: 'Windows',
  Macintosh: 'Mac',
  Linux: 'Linux',
};

/** "Safari · iPhone": enough to tell one's own devices from someone else's. */
export function deviceName(userAgent: string): string {
  const names = [BROWSERS, SYSTEMS].flatMap(
    (known) => Object.entries(known).find(([mark]) => userAgent.includes(mark))?.[1] ?? [],
  );
  return names.join(' · ') || userAgent.slice(0, 40);
}
