import fs from 'node:fs';
import { join } from 'node:path';
import { NodeFS } from '@electric-sql/pglite/nodefs';

/** The part of Emscripten's file system that is used here. */
interface EmscriptenNodeFs {
  stream_ops: { fsync(stream: { nfd?: number; node: unknown }): number };
  realPath(node: unknown): string;
  /** Turns a Node error into an errno. Without it, a failed sync reads as success. */
  tryFSOperation(operation: () => number): number;
}

/** Windows syncs only files that are open for writing, and no directories. */
export function syncPath(path: string): void {
  const isWindows = process.platform === 'win32';
  if (isWindows && fs.statSync(path).isDirectory()) return;
  const descriptor = fs.openSync(path, isWindows ? 'r+' : 'r');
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

/** Stock PGlite never syncs. This one does, from before start-up, so that crash recovery syncs too. */
export class DurableFS extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>) {
    const { emscriptenOpts } = await super.init(...args);
    const install = (module: unknown) => {
      const { NODEFS } = module as { NODEFS: EmscriptenNodeFs };
      NODEFS.stream_ops.fsync = ({ nfd, node }) =>
        NODEFS.tryFSOperation(() => {
          if (nfd === undefined) syncPath(NODEFS.realPath(node));
          else fs.fdatasyncSync(nfd);
          return 0;
        });
    };
    return { emscriptenOpts: { ...emscriptenOpts, preRun: [...(emscriptenOpts.preRun ?? []), install] } };
  }
}
