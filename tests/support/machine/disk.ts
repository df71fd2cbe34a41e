import { rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../../api/platform/host/paths.ts';

/** `full` refuses every write, as a copy-on-write file system does. `cramped` refuses only those that grow a file. */
type Fault = 'full' | 'cramped' | 'failing';

/** Controls the disk of an embedded database that is opened with `env`. */
export const faultyDisk = (controls: string) => ({
  env: {
    FAULTY_DISK: controls,
    NODE_OPTIONS: `--require ${JSON.stringify(join(packageRoot, 'tests/support/machine/faulty-disk.cjs'))}`,
  },
  break: (fault: Fault) => writeFileSync(join(controls, fault), ''),
  mend: (fault: Fault) => rmSync(join(controls, fault)),
  syncs: () => statSync(join(controls, 'syncs')).size,
});
