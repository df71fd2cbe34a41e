import { Client } from '@colyseus/sdk';

export async function open(port, onState) {
  const client = new Client(`http://127.0.0.1:${port}`);
  const wrap = (room, p) => {
    room.reconnection.enabled = false;
    room.onStateChange((s) =>
      onState(p, {
        seq: s.seq,
        turn: s.turn,
        sum: s.players[p].sum,
        stood: [s.players[0].stood, s.players[1].stood],
      }),
    );
    return { room, client, send: (move) => room.send(move), close: () => room.leave() };
  };
  const a = wrap(await client.create('cards'), 0);
  const b = wrap(await client.joinById(a.room.roomId), 1);
  return { id: a.room.roomId, players: [a, b] };
}
