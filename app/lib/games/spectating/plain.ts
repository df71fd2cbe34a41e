import { graphql } from '../../api/index.ts';
import Players from './Players.svelte';
import { defineSpectating } from './spectating.ts';

const fragment = graphql(`
  fragment PlainSpectated on Game {
    id
  }
`);

export default defineSpectating<object>({ fragment, Featured: Players, cueOf: () => 'pop' });
