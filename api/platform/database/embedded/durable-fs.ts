import fs from 'node:fs';
import { join } from 'node:path';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { whenNotBusy } from '../../host/busy-files.ts';

interface Stream {
  nfd?: number;
  flags: number;
  node: unknown;
}

/** The part of Emscripten's file system that is used here. */
interface EmscriptenNodeFs {
  stream_ops: { fsync(stream: Stream): number };
  realPath(node: unknown): string;
  /** Turns a Node error into an errno. Without it, a failed sync reads as success. */
  tryFSOperation<Result>(operation: () => Result): Result;
}

/** Windows syncs only files that are open for writing, and so no directories. */
const isWindows = process.platform === 'win32';

/** O_WRONLY | O_RDWR, as Emscripten numbers them. */
const FOR_WRITING = 0b11;

export function syncPath(path: string): void {
  if (isWindows && fs.statSync(path).isDirectory()) return;
  const descriptor = whenNotBusy(() => fs.openSync(path, isWindows ? 'r+' : 'r'));
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

export function syncTree(directory: string): void {
  for (const entry of fs.readdirSync(directory, { withFileTypes: true })) {
    (entry.isDirectory() ? syncTree : syncPath)(join(directory, entry.name));
  }
  syncPath(directory);
}

function makeDurable(nodeFs: EmscriptenNodeFs): void {
  const { tryFSOperation } = nodeFs;
  if (isWindows) nodeFs.tryFSOperation = (operation) => tryFSOperation(() => whenNotBusy(operation));
  nodeFs.stream_ops.fsync = ({ nfd, flags, node }) =>
    tryFSOperation(() => {
      if (nfd === undefined || (isWindows && !(flags & FOR_WRITING))) syncPath(nodeFs.realPath(node));
      else fs.fdatasyncSync(nfd);
      return 0;
    });
}

/** Stock PGlite never syncs. This one does, from before start-up, so that crash recovery syncs too. */
export class DurableFS extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>) {
    const { emscriptenOpts } = await super.init(...args);
    const install = (module: unknown) => makeDurable((module as { NODEFS: EmscriptenNodeFs }).NODEFS);
    return { emscriptenOpts: { ...emscriptenOpts, preRun: [...(emscriptenOpts.preRun ?? []), install] } };
  }
}
