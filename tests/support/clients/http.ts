/** One JSON request with the headers under the test's control, as a browser or a careless program sends it. */
export async function post({ url }, operation, headers = {}) {
  const response = await fetch(`${url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: typeof operation === 'string' ? operation : JSON.stringify(operation),
  });
  const body = await response.json();
  return {
    status: response.status,
    headers: response.headers,
    cookies: response.headers.getSetCookie(),
    body,
    code: body.errors?.[0].extensions?.code,
  };
}

export const bearer = ({ token }) => ({ authorization: `Bearer ${token}` });
