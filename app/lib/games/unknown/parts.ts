import { graphql } from '../../api/index.ts';
import { bandInWords } from '../../debrief/charts/bands.ts';
import type { DebriefWording } from '../../debrief/wording.ts';
import type { Guide } from '../../perfect-play/guides.ts';
import type { GameModule, RulesForm } from '../definition.ts';
import Table from './Table.svelte';
import { t } from './unknown.messages.ts';
import { plainWords } from './words.ts';

export const module: GameModule = {
  fragment: graphql(`
    fragment UnknownFields on Game {
      version
    }
  `),
  Table,
  describe: ({ action, name }) => (name ? `${name}: ${plainWords(action)}` : undefined),
  leaveWarning: () => t.leaveWarning,
};

export const rulesForm: RulesForm = { label: plainWords, preset: plainWords };

export const guide: Guide = {
  action: plainWords,
  knew: (facts) =>
    Object.entries(facts)
      .map(([name, value]) => `${plainWords(name)}: ${value}.`)
      .join(' '),
  risk: (percent) => t.risk(percent),
  mixes: (often) => t.mixes(often),
  habit: () => '',
};

export const debrief: DebriefWording = {
  curve: ({ fact, action }) => ({
    topic: plainWords(fact),
    axis: plainWords(fact),
    chose: plainWords(action),
  }),
  mistake: (choice, situation) =>
    [plainWords(choice), ...situation.map((band) => `${plainWords(band.fact)} ${bandInWords(band)}`)].join(
      ' · ',
    ),
};
