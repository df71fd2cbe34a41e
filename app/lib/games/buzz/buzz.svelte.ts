import { recall, remember } from '../../storage.ts';

const PATTERN_MS = [90, 60, 90];

let on = $state(recall('buzz') === 'on');

export const vibrate = (): void => void navigator.vibrate(PATTERN_MS);

/** Whether this device buzzes on its owner's turn. Switching it on gives a sample. */
export const buzz = {
  get on() {
    return on;
  },
  set on(wanted) {
    on = wanted;
    remember('buzz', wanted ? 'on' : 'off');
    if (wanted) vibrate();
  },
};
