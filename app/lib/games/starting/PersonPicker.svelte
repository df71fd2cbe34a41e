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
  import { preferredCourse } from './preferred-course.ts';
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
  const preferred = preferredCourse();
  const courseId = $derived(!role || role === 'STUDENT' ? preferred() : null);

  const people = query(
    graphql(`
      query People($role: Role, $search: String, $courseId: ID, $inCourse: Boolean!) {
        enrolled: users(role: $role, search: $search, courseId: $courseId, first: 20)
          @include(if: $inCourse) {
          nodes {
            id
            name
            username
          }
        }
        users(role: $role, search: $search, first: 20) {
          nodes {
            id
            name
            username
          }
        }
      }
    `),
    () => ({ role, search: settled.current, courseId, inCourse: !!courseId }),
  );
  // The answer to an earlier search is not offered, or Enter would pick someone who does not match.
  const current = $derived(settled.current === search.trim() && !people.loading);
  // Anyone else is a search away.
  const found = $derived.by(() => {
    const enrolled = people.data?.enrolled?.nodes ?? [];
    const others = settled.current || enrolled.length === 0 ? (people.data?.users.nodes ?? []) : [];
    return [...enrolled, ...others.filter(({ id }) => !enrolled.some((each) => each.id === id))];
  });
  const options: Picked[] = $derived(
    (current ? found : [])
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
