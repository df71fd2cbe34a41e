// Builds what is missing or stale, then becomes the server: one process, so signals reach it.
import { pathToFileURL } from 'node:url';
import { inRoot, stopWithNpm } from './shell.mjs';
import { buildAll } from './steps.mjs';

stopWithNpm();
await buildAll();
await import(pathToFileURL(inRoot('dist', 'main.js')).href);
