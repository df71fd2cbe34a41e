// Preloaded into the database's worker, to which it gives Windows' rules for files.
const fs = require('node:fs');
const { workerData } = require('node:worker_threads');

const failure = (code, syscall) => Object.assign(new Error(`${code}: ${syscall}`), { code, syscall });

// No other worker is given just a directory.
if (typeof workerData === 'string') {
  Object.defineProperty(process, 'platform', { value: 'win32' });
  const { openSync, closeSync, renameSync } = fs;
  const open = new Map();
  const scanned = new Set();

  /** A virus scanner has each of these files open the first time that it is wanted. */
  const meetScanner = (path, error) => {
    if (scanned.has(path)) return;
    scanned.add(path);
    throw error;
  };

  fs.openSync = (path, flags = 'r', ...rest) => {
    if (String(path).endsWith('pg_control')) meetScanner(path, failure('EBUSY', 'open'));
    const descriptor = openSync(path, flags, ...rest);
    const { O_WRONLY, O_RDWR } = fs.constants;
    const isWritable = typeof flags === 'number' ? flags & (O_WRONLY | O_RDWR) : flags !== 'r';
    open.set(descriptor, { path: String(path), isWritable });
    return descriptor;
  };
  fs.closeSync = (descriptor) => {
    open.delete(descriptor);
    closeSync(descriptor);
  };
  fs.renameSync = (from, to) => {
    // An open file cannot be replaced, and its directory cannot be moved.
    for (const { path } of open.values()) {
      if (path === to || path.startsWith(`${from}/`)) throw failure('EPERM', 'rename');
    }
    meetScanner(from, failure('EPERM', 'rename'));
    renameSync(from, to);
  };
  // Only a file that is open for writing can be synced, which leaves out directories.
  for (const name of ['fsyncSync', 'fdatasyncSync']) {
    const sync = fs[name];
    fs[name] = (descriptor) => {
      if (!open.get(descriptor)?.isWritable) throw failure('EPERM', 'fsync');
      sync(descriptor);
    };
  }
}
