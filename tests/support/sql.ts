import pg from 'pg';

/** One statement on a connection of its own. */
export async function sql(url: string, text: string, values?: unknown[]) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** The address of another database on the same server. */
export const siblingUrl = (url: string, name: string) => new URL(name, url).href;
