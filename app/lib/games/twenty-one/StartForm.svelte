<script lang="ts">
  import { graphql, session } from '$lib/api/index.ts';
  import { messages } from '$lib/i18n/index.ts';
  import type { BotStyle } from '$lib/perfect-play/advice.ts';
  import CoachField from '$lib/perfect-play/CoachField.svelte';
  import OwnSeatField from '$lib/perfect-play/bots/OwnSeatField.svelte';
  import Choice from '$lib/ui/fields/Choice.svelte';
  import Form from '$lib/ui/fields/Form.svelte';
  import ClockField from '../starting/ClockField.svelte';
  import PersonPicker, { type Picked } from '../starting/PersonPicker.svelte';
  import { t as shared } from '../starting/start.messages.ts';
  import { starting } from '../starting/starting.svelte.ts';

  const t = messages({
    student: { en: 'Student', ru: 'Студент', zh: '学生' },
    pickOne: {
      en: 'Pick a student from the list.',
      ru: 'Выберите студента из списка.',
      zh: '请从列表中选择一名学生。',
    },
    source: { en: 'Where the cards come from', ru: 'Откуда берутся карты', zh: '发牌方式' },
    random: { en: 'Random', ru: 'Случайные', zh: '随机' },
    randomHint: {
      en: 'The server draws 6 to 11.',
      ru: 'Сервер тянет от 6 до 11.',
      zh: '服务器抽取 6 至 11 点。',
    },
    dealer: { en: 'A dealer', ru: 'От сдающего', zh: '发牌员' },
    dealerHint: {
      en: 'The department head enters real cards.',
      ru: 'Заведующий кафедрой вводит настоящие карты.',
      zh: '由系主任录入实体牌。',
    },
  });

  const action = starting(
    graphql(`
      mutation StartTwentyOne($input: TwentyOneStartInput!) {
        game: twentyOneStart(input: $input) {
          id
        }
      }
    `),
  );
  let student = $state<Picked>();
  let cardSource = $state<'RANDOM' | 'DEALER'>('RANDOM');
  let turnSeconds = $state<number | null>(null);
  let bot = $state<BotStyle | null>(null);
  let coach = $state(false);
  let tried = $state(false);

  function start() {
    tried = true;
    if (student) action.start({ studentId: student.value, cardSource, turnSeconds, bot, coach });
  }
</script>

<Form submit={shared.start} {action} onsubmit={start}>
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
      { value: 'RANDOM', label: t.random, hint: t.randomHint },
      { value: 'DEALER', label: t.dealer, hint: t.dealerHint },
    ]}
    bind:value={cardSource}
  />
  <div class="columns" style:--column="13rem">
    <div class="stack"><ClockField bind:seconds={turnSeconds} /></div>
    <OwnSeatField bind:bot />
  </div>
  <CoachField bind:allowed={coach} />
</Form>
