import { t as debrief } from '../../../debrief/debrief.messages.ts';
import { stepKind } from '../kind.ts';
import { t } from '../steps.messages.ts';
import Details from './Details.svelte';
import Form from './Form.svelte';
import { type DebriefSettings, topicName } from './settings.ts';
import Stage from './Stage.svelte';

export const debriefStep = stepKind<DebriefSettings>({
  kind: 'debrief',
  icon: 'chart',
  name: () => debrief.debrief,
  title: ({ topics }) => topics.map(topicName).join(' · ') || t.allTopics,
  blank: () => ({ topics: [], beside: 'NOTHING' }),
  Form,
  Details,
  Stage,
  paged: true,
});
