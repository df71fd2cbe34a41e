import { graphql, query, session } from '../api/index.ts';
import type { Lesson } from './documents.ts';

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

const isLoopback = (origin: string): boolean => LOOPBACK.test(new URL(origin).hostname);

/** As people type it: browsers add http:// by themselves. */
export const shortened = (url: string): string => url.replace(/^http:\/\//, '');

/** The address that phones are sent to: the teacher's choice, or else the likeliest of the candidates. */
export function joinAddress(lesson: () => Pick<Lesson, 'address'>) {
  const machine = query(
    graphql(`
      query MachineAddresses {
        machineAddresses {
          host
          network
        }
      }
    `),
  );
  const port = location.port ? `:${location.port}` : '';
  const candidates = $derived.by(() => {
    const found = [
      { origin: session.server?.publicUrl ?? '', network: '' },
      { origin: isLoopback(location.origin) ? '' : location.origin, network: '' },
      ...(machine.data?.machineAddresses ?? []).map(({ host, network }) => ({
        origin: `http://${host}${port}`,
        network,
      })),
    ];
    return found.filter(
      ({ origin }, place) => origin && found.findIndex((each) => each.origin === origin) === place,
    );
  });
  const origin = $derived(lesson().address ?? candidates[0]?.origin ?? location.origin);

  return {
    get candidates() {
      return candidates;
    },
    get origin() {
      return origin;
    },
    /** Known to lead nowhere from a phone. */
    get unreachable() {
      return machine.data !== undefined && isLoopback(origin);
    },
  };
}

export type JoinAddress = ReturnType<typeof joinAddress>;
