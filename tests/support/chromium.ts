import { findProgram } from './programs.ts';

export const findChromium = (): string | undefined =>
  process.env.CHROMIUM_PATH ||
  findProgram(
    ['chromium', 'chromium-browser', 'google-chrome', 'Chromium', 'Google Chrome', 'chrome'],
    [
      '/Applications/Chromium.app/Contents/MacOS',
      '/Applications/Google Chrome.app/Contents/MacOS',
      'C:\\Program Files\\Google\\Chrome\\Application',
    ],
  );
