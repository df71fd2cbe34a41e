import pg from 'pg';

interface Candidate {
  name: string;
  isOnPath: boolean;
  isOurs: boolean;
  mayCreate: boolean;
}

/** The search path, and then the two schemas of the default one, in case it has changed since the first start. */
const CANDIDATES = `
  SELECT nspname AS name, place IS NOT NULL AS "isOnPath", has_schema_privilege(oid, 'CREATE') AS "mayCreate",
    (SELECT count(*) = 2 FROM pg_class
     WHERE relnamespace = pg_namespace.oid AND relname IN ('User', 'GameEntry')
       AND has_table_privilege(pg_class.oid, 'SELECT')) AS "isOurs"
  FROM pg_namespace, array_position(current_schemas(false), nspname) place
  WHERE (place IS NOT NULL OR nspname IN ('public', current_user)) AND has_schema_privilege(oid, 'USAGE')
  ORDER BY place, nspname <> 'public'`;

/**
 * The schema that holds Facedown's data, or else the one where PostgreSQL would put new tables. Accounts decide,
 * because 0.1.0 left a second, empty set of tables in a schema that came before `public` on the path.
 */
export async function findSchema(client: pg.ClientBase): Promise<string> {
  const { rows } = await client.query<Candidate>(CANDIDATES);
  for (const { name } of rows.filter(({ isOurs }) => isOurs)) {
    const accounts = await client.query(`SELECT FROM ${pg.escapeIdentifier(name)}."User" LIMIT 1`);
    if (accounts.rowCount) return name;
  }
  const onPath = rows.filter(({ isOnPath }) => isOnPath);
  const schema = onPath.find(({ isOurs }) => isOurs) ?? onPath.find(({ mayCreate }) => mayCreate);
  if (schema) return schema.name;
  throw new Error('its user may create tables in no schema on the search_path. Make it the owner of one');
}
