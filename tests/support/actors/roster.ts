import { readFileSync } from 'node:fs';

export const IMPORT = `mutation ($input: RosterImportInput!) { rosterImport(input: $input) {
  stored fingerprint newGroups problems { key row reason message candidates { id name username groups } }
  people { id name username idNumber email groups status previousName staffRoles hasNamesake joins { name } } } }`;
export const CARDS = `mutation ($ids: [ID!]!, $onlyMissing: Boolean) {
  signInCardsIssue(userIds: $ids, onlyMissing: $onlyMissing) { userId name username code } }`;
export const BY_CODE = 'mutation ($code: String!) { signInWithCode(code: $code) { token user { id } } }';
export const BY_PASSWORD =
  'mutation ($username: String!, $password: String!) { signIn(username: $username, password: $password) { token } }';
export const RESET =
  'mutation ($id: ID!, $password: String!) { passwordReset(userId: $id, password: $password) }';
export const CHANGE_PASSWORD =
  'mutation ($current: String, $new: String!) { passwordChange(current: $current, new: $new) }';
export const MOVE =
  'mutation ($ids: [ID!]!, $from: ID, $to: ID) { usersMove(userIds: $ids, fromGroupId: $from, toGroupId: $to) }';
export const SET_ACTIVE =
  'mutation ($ids: [ID!]!, $active: Boolean!) { usersSetActive(userIds: $ids, active: $active) }';
export const ERASE = 'mutation ($id: ID!) { userErase(id: $id) }';
export const UPDATE =
  'mutation ($id: ID!, $input: UserUpdateInput!) { userUpdate(id: $id, input: $input) { name username groups { name } } }';
export const CREATE_GROUP =
  'mutation ($name: String!, $role: Role) { groupCreate(name: $name, role: $role) { id } }';
export const UPDATE_GROUP =
  'mutation ($id: ID!, $name: String, $role: Role) { groupUpdate(id: $id, name: $name, role: $role) { name role } }';
export const DELETE_GROUP = 'mutation ($id: ID!) { groupDelete(id: $id) }';
export const CREATE_TOKEN = `mutation ($name: String!, $readOnly: Boolean) {
  apiTokenCreate(name: $name, readOnly: $readOnly) { token apiToken { id } } }`;
export const REVOKE = 'mutation ($id: ID!) { sessionRevoke(id: $id) }';
export const PERSON = 'query ($id: ID!) { user(id: $id) { name username roles active groups { name } } }';
export const ME = '{ me { id roles } }';

export const sampleRoster = (name) =>
  readFileSync(new URL(`../../fixtures/rosters/${name}`, import.meta.url));

export const importInput = (file, options = {}) => ({
  input: { contentBase64: Buffer.from(file).toString('base64'), ...options },
});

export const importFile = (client, file, options = {}) => client.get(IMPORT, importInput(file, options));

export const newGroup = async (client, name, role = null) =>
  (await client.get(CREATE_GROUP, { name, role })).id;

export const cardFor = async (client, { id }) => (await client.get(CARDS, { ids: [id] }))[0].code;

export const signInWithCode = async (server, code) =>
  server.client((await server.client().get(BY_CODE, { code })).token);

/** The refusal's reason, or else its code. */
export async function reasonOf(client, query, variables) {
  const extensions = (await client.send(query, variables)).errors?.[0].extensions;
  return extensions?.reason ?? extensions?.code;
}

/** A school's worth of people in classes of 30, as a CSV file. */
export function schoolCsv(size, { prefix = 'u', usernames = true } = {}) {
  const FAMILY = ['Askwell', 'Берестнёв', 'Núñez', 'Ёлкина', 'Okafor', '欧阳', 'Lindqvale'];
  const rows = Array.from({ length: size }, (_, n) =>
    [
      `${FAMILY[n % FAMILY.length]} ${prefix}${n.toString(36)}x`,
      usernames ? `${prefix}${n}` : '',
      `${prefix} class ${Math.floor(n / 30)}`,
    ].join(),
  );
  return ['Name,Username,Class', ...rows].join('\n');
}
