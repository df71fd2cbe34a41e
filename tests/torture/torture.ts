import { setTimeout as sleep } from 'node:timers/promises';
import { launch, settingsFor, startProcess } from '../support/machine/process.ts';
import { movesOf, seatPairs, verifyAll } from './load.ts';
import { replayAll } from './replay.ts';
import * as WORKLOADS from './workloads/index.ts';

const PAIRS = 16;
/** A feature that has got nowhere in this time has missed a wake-up. */
const STUCK_MS = 120_000;

interface Options {
  kills: number;
  /** Crashes the database server too, and brings it back. */
  crashDatabase?: () => Promise<void>;
  report?: (line: string) => void;
}

/** Kills a server under load again and again. Throws as soon as anything that a client saw is missing. */
export async function torture(database, { kills, crashDatabase, report }: Options) {
  let server = await startProcess(database);
  let verified = 0;
  try {
    const pairs = await seatPairs(server, PAIRS);
    const features = await Promise.all(Object.values(WORKLOADS).map((prepare) => prepare(server)));
    for (let kill = 1; kill <= kills; kill++) {
      const began = Date.now();
      const enough = movesOf(pairs) + 100 + Math.random() * 400;
      const before = features.map(({ acknowledged }) => acknowledged);
      const idle = () => Object.keys(WORKLOADS).filter((_, at) => features[at].acknowledged === before[at]);
      const isBusy = () => movesOf(pairs) >= enough && idle().length === 0;
      let stopped = 0;
      const playing = [...pairs, ...features].map((load) => load.play(server).finally(() => stopped++));
      while (!isBusy() && stopped === 0 && Date.now() - began < STUCK_MS) await sleep(Math.random() * 20);
      const [stoppedEarly, stuck] = [stopped > 0, !isBusy()];

      const isFifth = kill % 5 === 0;
      await Promise.all([server.stop('SIGKILL'), isFifth && crashDatabase?.()]);
      const refusals = (await Promise.all(playing)).filter(Boolean);
      if (stoppedEarly) throw new Error(`Play stopped before the kill: ${JSON.stringify(refusals)}`);
      if (stuck) throw new Error(`No progress before kill ${kill}: ${idle().join(', ') || 'games'}`);
      if (isFifth) await killWhileStarting(database);

      server = await startProcess(database);
      verified += await verifyAll(pairs, server);
      for (const feature of features) verified += await feature.verify(server);
      const seconds = Math.round((Date.now() - began) / 1000);
      report?.(`Kill ${kill} of ${kills}, in ${seconds} s: ${verified} states seen so far, none lost`);
    }
  } finally {
    await server.stop();
  }
  return { verified, games: await replayAll(database) };
}

/** Recovery must survive a crash too. */
async function killWhileStarting(database): Promise<void> {
  const starting = launch([], settingsFor(database));
  await sleep(300 + Math.random() * 1700);
  await starting.stop('SIGKILL');
}
