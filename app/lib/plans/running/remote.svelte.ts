import { DOUBLE_TAP_MS } from '../../games/table/double-tap.svelte.ts';
import { announce } from '../../ui/overlays/announcer.svelte.ts';
import { confirm } from '../../ui/overlays/confirm.svelte.ts';
import { kindOf } from '../steps/index.ts';
import { isOver, type Run } from './fields.ts';
import { pagesOf, type Press, sendPress } from './pressing.svelte.ts';
import { t } from './running.messages.ts';

/** The press that ends a round counts only between these times after the one that armed it. */
const CONFIRM_MS = { from: 700, until: 5000 };

export type Remote = ReturnType<typeof remoteControl>;

/** What the teacher's keys and buttons do with a running plan. */
export function remoteControl(lessonId: () => string, current: () => Run) {
  const run = $derived(current());
  const kind = $derived(run.step && kindOf(run.step));
  const pages = $derived(kind?.paged ? pagesOf(run) : 1);
  const page = $derived(Math.max(0, Math.min(run.page, (pages ?? 1) - 1)));
  const pagesLeft = $derived(pages !== null && page < pages - 1);
  const warning = $derived(run.phase === 'RUNNING' ? kind?.warning?.() : undefined);
  const underWay = $derived(run.phase === 'RUNNING' && !!kind?.begin);

  let pending = $state(false);
  let armedOn = $state<string | null>(null);
  let pressedAt = -Infinity;
  let disarming: ReturnType<typeof setTimeout> | undefined;
  const armed = $derived(armedOn === run.cue);

  function isTooSoon(): boolean {
    const now = performance.now();
    if (pending || now - pressedAt < (armed ? CONFIRM_MS.from : DOUBLE_TAP_MS)) return true;
    pressedAt = now;
    return false;
  }

  async function send(press: Press, to?: number, on = run) {
    [pending, armedOn] = [true, null];
    await sendPress(lessonId(), on, press, to).finally(() => (pending = false));
  }

  function arm() {
    armedOn = run.cue;
    announce(t.pressAgain(kind?.finish?.() ?? ''));
    clearTimeout(disarming);
    disarming = setTimeout(() => (armedOn = null), CONFIRM_MS.until);
  }

  function label(): string {
    if (run.aside) return t.resume;
    if (run.position === 0) return t.begin;
    if (run.phase === 'READY') return kind?.begin?.() ?? t.next;
    if (run.phase === 'RUNNING')
      return armed ? t.pressAgain(kind?.finish?.() ?? '') : (kind?.finish?.() ?? t.next);
    if (pagesLeft || pages === null) return t.next;
    return run.nextStep ? t.nextIs(kindOf(run.nextStep).name()) : t.finish;
  }

  return {
    /** What `next` will do. */
    get label() {
      return label();
    },
    get armed() {
      return armed;
    },
    get pending() {
      return pending;
    },
    get mayGoOn() {
      return run.aside || (!isOver(run) && pages !== null);
    },
    get mayGoBack() {
      return run.position > 0 && !underWay;
    },
    next() {
      if (!this.mayGoOn || isTooSoon()) return;
      if (run.aside) return send('RESUME');
      if (warning && !armed) return arm();
      return pagesLeft ? send('TURN_PAGE', page + 1) : send('NEXT');
    },
    back() {
      armedOn = null;
      if (!this.mayGoBack || isTooSoon()) return;
      return page > 0 ? send('TURN_PAGE', page - 1) : send('BACK');
    },
    /** Asks first if that would end a round. */
    async leave(press: 'SKIP' | 'REPEAT' | 'GO_TO', to?: number) {
      const [on, action] = [run, kind?.finish?.() ?? t.skip];
      if (isTooSoon()) return;
      if (!warning || (await confirm({ title: t.underWay, body: warning, action, danger: true })))
        await send(press, to, on);
    },
    improvise: () => send('SET_ASIDE'),
  };
}
