<!-- @component Finds a person among those whom the viewer may see. -->
<script lang="ts" module>
  export interface Picked {
    value: string;
    label: string;
  }
</script>

<script lang="ts">
  import { graphql, query, type Role } from '../../api/index.ts';
  import Combobox from '../../ui/fields/Combobox.svelte';
  import { debounced } from '../../ui/fields/debounced.svelte.ts';
  import { t } from './start.messages.ts';

  interface Props {
    label: string;
    role?: Role;
    except: readonly (string | undefined)[];
    error?: string;
    selected?: Picked;
    onpick?: (person: Picked) => void;
  }

  let { label, role, except, error, selected = $bindable(), onpick }: Props = $props();
  let search = $state('');
  const settled = debounced(() => search.trim());

  const people = query(
    graphql(`
      query People($role: Role, $search: String) {
        users(role: $role, search: $search, first: 20) {
          nodes {
            id
            name
            username
          }
        }
      }
    `),
    () => ({ role, search: settled.current }),
  );
  // The answer to an earlier search is not offered, or Enter would pick someone who does not match.
  const current = $derived(settled.current === search.trim() && !people.loading);
  const options: Picked[] = $derived(
    (current ? (people.data?.users.nodes ?? []) : [])
      .filter(({ id }) => !except.includes(id))
      .map(({ id, name, username }) => ({ value: id, label: name, detail: username })),
  );
</script>

<Combobox
  {label}
  {options}
  {onpick}
  error={people.error?.text ?? error}
  placeholder={t.typeName}
  loading={!current}
  bind:search
  bind:selected
/>
