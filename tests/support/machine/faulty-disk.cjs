// Preloaded into the database's worker. Files in the directory FAULTY_DISK switch faults on, and it logs each sync there.
const fs = require('node:fs');
const { join } = require('node:path');
const { workerData } = require('node:worker_threads');

const controls = process.env.FAULTY_DISK;
const isOn = (fault) => fs.existsSync(join(controls, fault));
const failWith = (code, text) => {
  throw Object.assign(new Error(`${code}: ${text}`), { code });
};

// No other worker is given just a directory.
if (typeof workerData === 'string') {
  const { writeSync, fdatasyncSync } = fs;
  const syncLog = fs.openSync(join(controls, 'syncs'), 'a');
  const grows = (descriptor, _buffer, _offset, length, position) =>
    position + length > fs.fstatSync(descriptor).size;
  fs.writeSync = (...args) =>
    isOn('full') || (isOn('cramped') && grows(...args))
      ? failWith('ENOSPC', 'no space left on device')
      : writeSync(...args);
  fs.fdatasyncSync = (descriptor) => {
    if (isOn('failing')) failWith('EIO', 'i/o error');
    fdatasyncSync(descriptor);
    writeSync(syncLog, '.');
  };
}
