#!/usr/bin/env node
require('./require-node.cjs');
// Not import(), which an old Node.js would fail to parse before it could be refused.
require('node:module').runMain(require.resolve('../dist/main.js'));
