<script lang="ts">
  import { graphql, session } from '$lib/api/index.ts';
  import { messages } from '$lib/i18n/index.ts';
  import type { BotStyle } from '$lib/perfect-play/advice.ts';
  import CoachField from '$lib/perfect-play/CoachField.svelte';
  import OwnSeatField from '$lib/perfect-play/bots/OwnSeatField.svelte';
  import Choice from '$lib/ui/fields/Choice.svelte';
  import Form from '$lib/ui/fields/Form.svelte';
  import RulesField from '../rules/form/RulesField.svelte';
  import type { GameKind } from '../rules/kinds.ts';
  import ClockField from '../starting/ClockField.svelte';
  import PersonPicker, { type Picked } from '../starting/PersonPicker.svelte';
  import { preferredCourse } from '../starting/preferred-course.ts';
  import { t as shared } from '../starting/start.messages.ts';
  import { starting } from '../starting/starting.svelte.ts';

  import type { Rules } from './documents.ts';
  import { twentyOne } from './entry.ts';
  import Notice from '$lib/ui/states/Notice.svelte';

  const t = messages({
    student: { en: 'Student', ru: 'Студент', zh: '学生' },
    pickOne: {
      en: 'Pick a student from the list.',
      ru: 'Выберите студента из списка.',
      zh: '请从列表中选择一名学生。',
    },
    source: { en: 'Where the cards come from', ru: 'Откуда берутся карты', zh: '发牌方式' },
    random: { en: 'Random', ru: 'Случайные', zh: '随机' },
    randomHint: (lowest: number, highest: number) => ({
      en: `The server draws ${lowest} to ${highest}.`,
      ru: `Сервер тянет от ${lowest} до ${highest}.`,
      zh: `服务器抽取 ${lowest} 至 ${highest} 点。`,
    }),
    dealer: { en: 'A dealer', ru: 'От сдающего', zh: '发牌员' },
    dealerHint: {
      en: 'The department head enters real cards.',
      ru: 'Заведующий кафедрой вводит настоящие карты.',
      zh: '由系主任录入实体牌。',
    },
  });

  let { game }: { game: GameKind } = $props();
  const action = starting(
    graphql(`
      mutation StartTwentyOne($input: TwentyOneStartInput!) {
        game: twentyOneStart(input: $input) {
          id
        }
      }
    `),
  );
  const preferred = preferredCourse();
  let student = $state<Picked>();
  let cardSource = $state<'RANDOM' | 'DEALER'>('RANDOM');
  let turnSeconds = $state<number | null>(null);
  let bot = $state<BotStyle | null>(null);
  let coach = $state(false);
  let tried = $state(false);
  // svelte-ignore state_referenced_locally (it is only where the form begins)
  let rules = $state.raw(game.standard);
  const { lowestCard, highestCard } = $derived(rules as Rules);
  const obstacle = $derived(cardSource === 'DEALER' && twentyOne.dealing?.obstacle(rules));

  function start() {
    tried = true;
    if (student)
      action.start({
        studentId: student.value,
        preferredCourseId: preferred(),
        cardSource,
        turnSeconds,
        bot,
        coach,
        rules,
      });
  }
</script>

<Form submit={shared.start} {action} disabled={!!obstacle} onsubmit={start}>
  <PersonPicker
    label={t.student}
    role="STUDENT"
    except={[session.user?.id]}
    error={tried && !student ? t.pickOne : undefined}
    bind:selected={student}
  />
  <Choice
    label={t.source}
    options={[
      { value: 'RANDOM', label: t.random, hint: t.randomHint(lowestCard, highestCard) },
      { value: 'DEALER', label: t.dealer, hint: t.dealerHint },
    ]}
    bind:value={cardSource}
  />
  <RulesField {game} dealt={cardSource === 'DEALER' && !obstacle} bind:rules />
  {#if obstacle}<Notice tone="danger">{obstacle} {shared.dealOrChange}</Notice>{/if}
  <div class="columns" style:--column="13rem">
    <div class="stack"><ClockField bind:seconds={turnSeconds} /></div>
    <OwnSeatField bind:bot />
  </div>
  <CoachField bind:allowed={coach} />
</Form>
