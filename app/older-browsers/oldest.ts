/** The oldest browsers that the app runs in, by Vite's names. The probe in app.html turns away anything older. */
export const OLDEST = { chrome: 90, firefox: 90, safari: 15, ios: 15 };
