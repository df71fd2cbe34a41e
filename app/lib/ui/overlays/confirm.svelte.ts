export interface Question {
  title: string;
  body?: string;
  /** The label of the button that says yes. */
  action: string;
  danger?: boolean;
}

export const confirmation = $state<{ asked: (Question & { answer(yes: boolean): void }) | null }>({
  asked: null,
});

/** Asks in a dialog, and resolves to whether the person agreed. */
export const confirm = (question: Question): Promise<boolean> =>
  new Promise((resolve) => {
    confirmation.asked?.answer(false);
    confirmation.asked = {
      ...question,
      answer(yes) {
        confirmation.asked = null;
        resolve(yes);
      },
    };
  });
