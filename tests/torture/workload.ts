/** People who keep one feature busy through kills, and remember what the server acknowledged. */
export interface Workload {
  /** How many things have been acknowledged so far. No kill comes before it has risen. */
  readonly acknowledged: number;
  /** Goes on from where it was until the server goes. Returns the refusal, if that is what ended it. */
  play(server): Promise<object | undefined>;
  /** Throws unless the restarted server has all that was acknowledged. Returns how many things it checked. */
  verify(server): Promise<number>;
}

/** The root field's value, over the client's socket. */
export async function ask(client, query: string, variables: object = {}) {
  const { data, errors } = await client.sendOverSocket(query, variables);
  if (errors) throw Object.assign(new Error(errors[0].message), { refusal: errors[0].extensions });
  return Object.values(data)[0];
}

/** Waits for all, even after one has failed, so that nothing is still under way when the next server starts. */
export async function together(jobs: Promise<unknown>[]): Promise<void> {
  const failed = (await Promise.allSettled(jobs)).find(({ status }) => status === 'rejected');
  if (failed) throw failed.reason;
}

/** A workload's `play`: repeats the step until the server goes or refuses, and then closes the clients' sockets. */
export async function untilKilled(clients, step: () => Promise<unknown>) {
  try {
    for (;;) await step();
  } catch (error) {
    // A socket that ends or cannot open gives an event, and anything else is a fault of this script.
    if (!error.refusal && !error.target) throw error;
    return error.refusal;
  } finally {
    await Promise.all(clients.map((client) => client.disconnect()));
  }
}
