import { builder } from '../../graphql/builder.ts';
import { GameType } from '../../play/graphql/game.ts';

builder.interfaceField(GameType, 'lessonId', (t) =>
  t.id({
    nullable: true,
    description: 'The lesson in which it is played. Null outside lessons.',
    resolve({ table: { header } }, _args, { services }) {
      const { rooms } = services.lessons;
      const { roundId } = header;
      return (
        roundId &&
        (rooms.heldRound(roundId)?.round.lessonId ?? rooms.ofRound(roundId).then((room) => room?.id))
      );
    },
  }),
);
