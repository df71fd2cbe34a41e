import { goto } from '$app/navigation';
import { type Document, mutation, newRequestId } from '../../api/index.ts';

/** Starts a game and opens it. Sending the same form again after a lost answer starts no second game. */
export function starting<Input extends { requestId?: string | null }>(
  document: Document<{ game: { id: string } }, { input: Input }>,
) {
  const action = mutation(document, { inline: true });
  let last = { form: '', requestId: '' };
  return Object.assign(action, {
    async start(input: NoInfer<Input>) {
      const form = JSON.stringify(input);
      if (form !== last.form) last = { form, requestId: newRequestId() };
      const started = await action.run({ input: { ...input, requestId: last.requestId } });
      if (started) await goto(`/game/${started.game.id}`);
    },
  });
}
