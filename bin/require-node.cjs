// Refuses a Node.js that `engines` leaves out. It is CommonJS and ES5, so that the oldest get as far as the message.
var ranges = require('../package.json').engines.node.split(' || ');
var running = process.versions.node.split('.').map(Number);

/** @param {string} range `^major.minor` or `>=major`. */
function includesRunning(range) {
  var least = range.replace(/^\D+/, '').split('.').map(Number);
  if (range[0] !== '^') return Number(running[0]) >= Number(least[0]);
  return running[0] === least[0] && Number(running[1]) >= Number(least[1]);
}

/** @param {string} range */
function inWords(range) {
  return range.replace(/^\^(\d+)\.(\d+)$/, '$1 (from $1.$2)').replace(/^>=(\d+)$/, 'or $1 and newer');
}

if (!ranges.some(includesRunning)) {
  var needed = 'Facedown needs Node.js ' + ranges.map(inWords).join(', ');
  console.error(needed + ', and this is ' + process.versions.node + '. Get the LTS from https://nodejs.org.');
  process.exit(1);
}
