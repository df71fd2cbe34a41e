<!-- @component Says where people and lessons from before courses are, lest a new course look like lost data. -->
<script lang="ts">
  import { page } from '$app/state';
  import { graphql, query, session } from '../api/index.ts';
  import { recall, remember } from '../storage.ts';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/states/Notice.svelte';
  import { t } from './courses.messages.ts';

  let { onshow }: { onshow(): unknown } = $props();
  const key = `outside-hidden.${session.user?.id}`;
  let hidden = $state(!!recall(key));
  const outside = query(
    graphql(`
      query OutsideCourses {
        outsideCourses {
          studentCount
          lessonCount
        }
      }
    `),
    () => (hidden ? null : { at: page.url.pathname }),
  );
  const { studentCount = 0, lessonCount = 0 } = $derived({ ...outside.data?.outsideCourses });

  function hide() {
    hidden = true;
    remember(key, 'yes');
  }
</script>

{#if !hidden && studentCount + lessonCount > 0}
  <Notice>
    <div class="spread">
      <p>{t.outside(studentCount, lessonCount)}</p>
      <div class="row">
        <Button size="small" onclick={onshow}>{t.showOutside}</Button>
        <Button size="small" variant="ghost" icon="close" label={t.hideOutside} onclick={hide} />
      </div>
    </div>
  </Notice>
{/if}
