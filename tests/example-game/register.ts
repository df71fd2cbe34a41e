import { vi } from 'vitest';

// As if api/games/registry.ts had one more line: export { highCard } from './high-card/index.ts';
vi.mock('../../api/games/registry.ts', async (registry) => ({
  ...(await registry()),
  ...(await import('./high-card.ts')),
}));
