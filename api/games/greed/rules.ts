import { Refusal } from '../../platform/refusal.ts';
import { type Draw, drawFace } from '../../play/definition/chance.ts';
import type { Rules } from '../../play/definition/rules.ts';
import type { HouseRules } from './house-rules.ts';
import { DIE, score } from './scoring.ts';
import {
  type Command,
  DICE,
  diceLeft,
  type Event,
  type Seat,
  seatOf,
  type State,
  type TurnEnding,
  type View,
} from './state.ts';

const KEEPS_POINTS: readonly TurnEnding[] = ['BANKED', 'ALL_DICE_SCORED', 'WON'];

const turnEnded = (ending: TurnEnding): Event => ({ type: 'TurnEnded', ending });

const canBank = (state: State) => state.turnPoints > 0;

function throwDice(state: State, draw: Draw): Event[] {
  const dice = Array.from({ length: diceLeft(state) }, () => drawFace(DIE, draw));
  const { goal, entry, freshDice } = state.houseRules;
  const { points, scoringDice } = score(dice);
  const { entered, total } = seatOf(state, state.turn);
  const counted = points > 0 && (entered || points >= entry);
  const thrown: Event = { type: 'Thrown', dice, counted };

  if (!counted) return [thrown, turnEnded(entered ? 'LOST' : 'NOT_ENTERED')];
  if (total + state.turnPoints + points >= goal) return [thrown, turnEnded('WON')];
  return scoringDice.length === dice.length && !freshDice ? [thrown, turnEnded('ALL_DICE_SCORED')] : [thrown];
}

function decide(state: State, command: Command, draw: Draw): Event[] | Refusal {
  switch (command.type) {
    case 'THROW':
      return throwDice(state, draw);
    case 'BANK':
      return canBank(state)
        ? [turnEnded('BANKED')]
        : new Refusal('ILLEGAL_MOVE', 'Throw first: there is nothing to bank.', {
            reason: 'NOTHING_TO_BANK',
          });
    case 'PASS':
      return [turnEnded('PASSED')];
  }
}

const withSeat = (state: State, seat: number, change: Partial<Seat>): State => ({
  ...state,
  seats: state.seats.with(seat, { ...seatOf(state, seat), ...change }),
});

function passTurn(state: State): State {
  const later = state.seats.findIndex(({ left }, seat) => !left && seat > state.turn);
  if (later >= 0) return { ...state, turn: later };
  const first = state.seats.findIndex(({ left }) => !left);
  return first >= 0 ? { ...state, turn: first, round: state.round + 1 } : state;
}

function endTurn(state: State, ending: TurnEnding): State {
  const { turn: seat, turnPoints: points } = state;
  const total = seatOf(state, seat).total + (KEEPS_POINTS.includes(ending) ? points : 0);
  const ended = {
    ...withSeat(state, seat, { total }),
    turnPoints: 0,
    setAside: [],
    lastTurn: { seat, ending, points },
  };
  return ending === 'WON' ? { ...ended, winner: seat } : passTurn(ended);
}

function evolve(state: State, event: Event): State {
  switch (event.type) {
    case 'Thrown': {
      const lastThrow = { seat: state.turn, dice: event.dice, counted: event.counted };
      if (!event.counted) return { ...state, lastThrow };
      const { points, scoringDice } = score(event.dice);
      return {
        ...withSeat(state, state.turn, { entered: true }),
        lastThrow,
        turnPoints: state.turnPoints + points,
        setAside: [...(state.setAside.length === DICE ? [] : state.setAside), ...scoringDice],
      };
    }
    case 'TurnEnded':
      return endTurn(state, event.ending);
    case 'Left':
      return withSeat(state, event.seat, { left: true });
  }
}

export const rules: Rules<State, Command, Event, View, HouseRules> = {
  seatCount: { min: 1, max: 12 },
  initialState: (seatCount, { houseRules }) => ({
    houseRules,
    seats: Array.from({ length: seatCount }, () => ({ total: 0, entered: false, left: false })),
    turn: 0,
    round: 1,
    turnPoints: 0,
    setAside: [],
    lastThrow: null,
    lastTurn: null,
    winner: null,
  }),
  faces: () => DIE,
  hasSecrets: () => false,
  decide,
  leave: (state, seat) => [{ type: 'Left', seat }, ...(seat === state.turn ? [turnEnded('LEFT')] : [])],
  onTimeout: (state) => ({ type: canBank(state) ? 'BANK' : 'PASS' }),
  evolve,
  view: (state) => state,
  awaited: (state) =>
    state.winner !== null || seatOf(state, state.turn).left ? null : { seat: state.turn, from: 'player' },
  legalCommands: (state) => (canBank(state) ? [{ type: 'THROW' }, { type: 'BANK' }] : [{ type: 'THROW' }]),
  outcome: (state) => (state.winner === null ? null : { winner: state.winner }),
  drawn: (event) => (event.type === 'Thrown' ? event.dice : []),
};
