<!-- @component Which games a record counts. Different rules are added together only when that is chosen. -->
<script lang="ts">
  import { graphql, query } from '../../api/index.ts';
  import { entryFor } from '../../games/registry.ts';
  import { withDifferences } from '../../games/rules/differences.ts';
  import { gameKinds, setupInput } from '../../games/rules/kinds.ts';
  import { SetupFields } from '../../games/rules/setup.ts';
  import Select from '../../ui/fields/Select.svelte';
  import { setUrlParams } from '../../ui/url-state.ts';
  import { t } from './records.messages.ts';
  import { currentScope, type Scope, scopeKey } from './scope.ts';

  let { userId, courseId }: { userId?: string; courseId?: string | null } = $props();
  const scope = $derived(currentScope());
  const kinds = gameKinds();
  const played = query(
    graphql(
      `
        query PlayedSetups($userId: ID, $courseId: ID) {
          playedSetups(userId: $userId, courseId: $courseId) {
            ...SetupFields
          }
        }
      `,
      [SetupFields],
    ),
    () => ({ userId, courseId }),
  );
  const changed = $derived(played.data?.playedSetups.filter(({ changed }) => changed.length > 0) ?? []);

  const scopes = $derived<[Scope, string][]>([
    [{}, changed.length > 0 ? t.allStandard : t.allGames],
    ...(kinds.data ?? []).flatMap((game): [Scope, string][] => {
      const name = entryFor(game).name();
      const own = changed.filter(({ kind }) => kind === game.kind);
      return [
        [{ kind: game.kind }, name],
        ...own.map((setup): [Scope, string] => [
          { game: setupInput(game, setup.rules) },
          withDifferences(name, setup),
        ]),
      ];
    }),
    ...(changed.length > 0 ? [[{ allRules: true }, t.allRules] satisfies [Scope, string]] : []),
  ]);
</script>

<div>
  <Select
    label={t.game}
    hideLabel
    hint={changed.length > 0 && !scope.game && !scope.allRules ? t.houseRulesApart : undefined}
    options={scopes.map(([value, label]) => ({ value: scopeKey(value), label }))}
    bind:value={() => scopeKey(scope), (games) => setUrlParams({ games })}
  />
</div>

<style>
  div {
    max-width: min(100%, 26rem);
  }
</style>
