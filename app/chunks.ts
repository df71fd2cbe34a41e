const inLib = (paths: string[]) => new RegExp(`app/lib/(${paths.join('|')})`.replaceAll('/', '[\\\\/]'));
const chunk = (name: string, paths: string[]) => ({ name, test: inLib(paths) });

const GAME_TABLE = inLib(['games/(?<game>[\\w-]+)/table/module']);

/**
 * A student's way to the table, in a few files. Left to itself the build makes fifty, which compress worse and
 * each cost 600 bytes of headers. A chunk also takes whatever its modules import, unless an earlier one has it.
 */
export const chunks = [
  chunk('core', [
    'api/(?!all-groups)',
    'i18n/index',
    'shell/(Doorway|LanguageSwitch|SignedIn|nav|theme)',
    'ui/fields/(debounced|Field|Form|TextField)',
    'ui/states/',
    'ui/(Badge|Button|Icon|Logo|Page|Panel|pieces/Card)\\.svelte',
    'ui/overlays/(Dialog|DialogButton|Menu|Overlays)\\.svelte',
  ]),
  chunk('games', [
    'games/(registry|outcome|mutations|fetch-part)',
    'games/lists/(Invitations|WaitingGame|running)',
    'games/rules/(HouseRules|RulesButton)',
  ]),
  chunk('table', ['games/table/']),
  { name: (path: string) => GAME_TABLE.exec(path)?.groups?.game },
  chunk('home', [
    'courses/(OpenLessons|documents)',
    'games/lists/FinishedGames',
    'homework/student/DueHomework',
    'tournaments/entering/OnHomePage',
  ]),
];
