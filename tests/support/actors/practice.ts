import { BOT_PAUSE_MS } from '../../../api/bots/bots.ts';

const GAME = 'id version status actions turn { id } winner { id } players { id isBot botStyle }';
export const PRACTISE = `mutation ($input: PracticeStartInput!) { practiceStart(input: $input) { ${GAME} } }`;
export const LOOK = `query ($id: ID!) { game(id: $id) { ${GAME} coach { best } } }`;

const MUTATIONS = {
  TAKE_CARD: 'twentyOneTakeCard',
  STAND: 'twentyOneStand',
  THROW: 'greedThrow',
  BANK: 'greedBank',
};

export const act = (player, id, action) =>
  player.get(`mutation ($id: ID!) { ${MUTATIONS[action]}(gameId: $id) { ${GAME} } }`, { id });

/** Does what the coach says, and where it says nothing, the first thing allowed. */
const asCoached = ({ coach, actions }) => coach?.best ?? actions[0];

/** Plays the person's seat to the end of the game, letting the clock run whenever a bot is to move. */
export async function playToEnd(server, player, id, choose = asCoached) {
  for (;;) {
    const game = await player.get(LOOK, { id });
    if (game.status !== 'RUNNING') return game;
    if (game.actions.length > 0) await act(player, id, choose(game));
    else await server.clock.advance(BOT_PAUSE_MS * 5);
  }
}
