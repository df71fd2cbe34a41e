import { stringifyDocument } from '@urql/core';
import { graphql, type ResultOf } from '$lib/api/index.ts';
import { withFragment } from '$lib/games/fields.ts';
import { botNames, nameOf } from '$lib/games/names.ts';
import type { Spectating } from '$lib/games/spectating/spectating.ts';
import { t } from './live.messages.ts';

/** It asks for no player's name but the one that the broadcast may withhold. */
const TableFields = graphql(`
  fragment TableOnShowFields on TableOnShow {
    number
    goal
    seats {
      name
      isTeacher
      points
      atStake
      player {
        id
        isBot
        botStyle
      }
    }
    game {
      id
      version
      status
      turn {
        id
      }
      winner {
        id
      }
    }
  }
`);

export type TableOnShow = ResultOf<typeof TableFields>;

interface Broadcast {
  featured: TableOnShow | null;
  tableCount: number;
  lanes?: TableOnShow[];
  results?: TableOnShow[];
}

/** A race has lanes, and any other game its latest results. */
export const broadcastOf = (spectating: Spectating) =>
  withFragment<{ broadcast: Broadcast }, { lessonId: string; names: boolean }>(spectating, (spread) => {
    const whole = `{ ...TableOnShowFields game { ${spread} } }`;
    return `subscription Broadcast($lessonId: ID!, $names: Boolean!) {
      broadcast(lessonId: $lessonId, names: $names) {
        tableCount
        featured ${whole}
        ${spectating.isRace ? 'lanes { ...TableOnShowFields }' : `results ${whole}`}
      }
    }
    ${stringifyDocument(TableFields)}`;
  });

/** What each seat is called. */
export const namesAt = ({ seats }: TableOnShow): string[] =>
  seats.map(({ name, isTeacher, player }, seat) => {
    if (name) return nameOf({ name });
    if (isTeacher) return t.teacher;
    return player.isBot && player.botStyle ? botNames[player.botStyle] : t.player(seat + 1);
  });

/** -1 for nobody. */
export const seatOf = ({ seats }: TableOnShow, player: { id: string } | null): number =>
  seats.findIndex((seat) => seat.player.id === player?.id);
