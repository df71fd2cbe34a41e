// Preloaded into a server, which then throws outside any handler when it is asked for /crash.
require('node:diagnostics_channel').subscribe('http.server.request.start', ({ request }) => {
  if (request.url === '/crash') throw new Error('Nobody catches this');
});
