import { Refusal } from '../../platform/refusal.ts';
import { type Draw, drawFace } from '../../play/definition/chance.ts';
import type { Rules } from '../../play/definition/rules.ts';
import { cardFaces, faultOfCard, PACK } from './cards.ts';
import type { HouseRules } from './house-rules.ts';
import {
  type CardSource,
  type Command,
  type Court,
  type Event,
  type Hand,
  handOf,
  type Hands,
  MAX_TIES,
  opponentOf,
  type State,
  sumOf,
} from './state.ts';
import { view, type View } from './view.ts';

const EMPTY: Hand = { cards: [], standing: false };
const NEW_HAND = { hands: [EMPTY, EMPTY], moves: [], turn: 0, awaitingDealer: false } as const;

function giveCard(state: State, points: number, source: CardSource, court?: Court): Event[] {
  const given: Event = { type: 'CardGiven', points, source, ...(court && { court }) };
  const bust = sumOf(handOf(state, state.turn).cards) + points > state.houseRules.limit;
  return bust ? [given, { type: 'Ended', winner: opponentOf(state.turn), ending: 'BUST' }] : [given];
}

const drawCard = (state: State, draw: Draw) =>
  giveCard(
    state,
    drawFace(cardFaces({ houseRules: state.houseRules, cardSource: 'RANDOM' }), draw),
    'RANDOM',
  );

function showdown(state: State): Event {
  const lead = sumOf(state.hands[0].cards) - sumOf(state.hands[1].cards);
  if (lead !== 0) return { type: 'Ended', winner: lead > 0 ? 0 : 1, ending: 'HIGHER_SUM' };
  const { ties } = state.houseRules;
  if (ties !== 'REPLAY') return { type: 'Ended', winner: ties === 'FIRST_WINS' ? 0 : 1, ending: 'TIE_RULE' };
  return state.ties.length + 1 < MAX_TIES
    ? { type: 'Tied' }
    : { type: 'Ended', winner: null, ending: 'TOO_MANY_TIES' };
}

function decide(state: State, command: Command, draw: Draw): Event[] | Refusal {
  if (command.type === 'DEAL_CARD' || command.type === 'DRAW_CARD') {
    if (!state.awaitingDealer) {
      return new Refusal('ILLEGAL_MOVE', 'Nobody is waiting for a card.', { reason: 'NO_CARD_AWAITED' });
    }
    return command.type === 'DEAL_CARD'
      ? giveCard(state, command.points, 'DEALER', command.court)
      : drawCard(state, draw);
  }
  if (state.awaitingDealer) {
    return new Refusal('ILLEGAL_MOVE', 'The dealer has yet to enter your card.', { reason: 'CARD_AWAITED' });
  }
  if (command.type === 'TAKE_CARD') {
    return [{ type: 'CardAsked' }, ...(state.cardSource === 'RANDOM' ? drawCard(state, draw) : [])];
  }
  return [{ type: 'Stood' }, ...(handOf(state, opponentOf(state.turn)).standing ? [showdown(state)] : [])];
}

/** Changes the mover's hand and passes the turn, unless the opponent has stood. */
function afterMove(state: State, change: Partial<Hand>): State {
  const hand = { ...handOf(state, state.turn), ...change };
  const other = handOf(state, opponentOf(state.turn));
  const hands: Hands = state.turn === 0 ? [hand, other] : [other, hand];
  return {
    ...state,
    hands,
    awaitingDealer: false,
    turn: other.standing ? state.turn : opponentOf(state.turn),
  };
}

function evolve(state: State, event: Event): State {
  switch (event.type) {
    case 'CardAsked':
      return { ...state, moves: [...state.moves, 'TAKE_CARD'], awaitingDealer: true };
    case 'CardGiven': {
      const { cards, courts } = handOf(state, state.turn);
      const shown = event.court && { courts: { ...courts, [cards.length]: event.court } };
      return afterMove(state, { cards: [...cards, event.points], ...shown });
    }
    case 'DealersReleased':
      return { ...state, cardSource: 'RANDOM' };
    case 'Stood':
      return afterMove({ ...state, moves: [...state.moves, 'STAND'] }, { standing: true });
    case 'Tied':
      return { ...state, ...NEW_HAND, ties: [...state.ties, state.hands] };
    case 'Ended':
      return {
        ...state,
        awaitingDealer: false,
        ties: event.ending === 'TOO_MANY_TIES' ? [...state.ties, state.hands] : state.ties,
        result: { winner: event.winner, ending: event.ending },
      };
  }
}

export const rules: Rules<State, Command, Event, View, HouseRules> = {
  seatCount: { min: 2, max: 2 },
  initialState: (_seatCount, { houseRules, cardSource }) => ({
    houseRules,
    cardSource,
    ...NEW_HAND,
    ties: [],
    result: null,
  }),
  faces: cardFaces,
  hasSecrets: ({ openHands }) => !openHands,
  malformed: (command) => (command.type === 'DEAL_CARD' ? faultOfCard(command) : null),
  decide,
  leave: (_state, seat) => [{ type: 'Ended', winner: opponentOf(seat), ending: 'LEFT' }],
  onTimeout: (state) => ({ type: state.awaitingDealer ? 'DRAW_CARD' : 'STAND' }),
  evolve,
  view,
  awaited: (state) =>
    state.result ? null : { seat: state.turn, from: state.awaitingDealer ? 'dealer' : 'player' },
  legalCommands: (state) =>
    state.awaitingDealer
      ? PACK.map(({ face }) => ({ type: 'DEAL_CARD', points: face }))
      : [{ type: 'TAKE_CARD' }, { type: 'STAND' }],
  outcome: (state) => state.result,
  drawn: (event) => (event.type === 'CardGiven' && event.source === 'RANDOM' ? [event.points] : []),
  reveals: (event) => event.type === 'Tied',
  dealers: {
    dealt: (event) => (event.type === 'CardGiven' && event.source === 'DEALER' ? [event.points] : []),
    release: (state, draw) =>
      state.cardSource === 'RANDOM'
        ? []
        : [{ type: 'DealersReleased' }, ...(state.awaitingDealer ? drawCard(state, draw) : [])],
  },
};
