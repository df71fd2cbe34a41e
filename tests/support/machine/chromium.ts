import { findProgram } from './programs.ts';

/** The headless shell comes first: it is the same engine, and runs the tests a quarter quicker. */
export const findChromium = (): string | undefined =>
  process.env.CHROMIUM_PATH ||
  findProgram(
    [
      'chromium-headless-shell',
      'chromium',
      'chromium-browser',
      'google-chrome',
      'Chromium',
      'Google Chrome',
      'chrome',
    ],
    [
      '/Applications/Chromium.app/Contents/MacOS',
      '/Applications/Google Chrome.app/Contents/MacOS',
      'C:\\Program Files\\Google\\Chrome\\Application',
    ],
  );
