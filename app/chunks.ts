const anyOf = (paths: string[]) => new RegExp(`app/(${paths.join('|')})`.replaceAll('/', '[\\\\/]'));

const chunk = (name: string, paths: string[]) => ({ name, test: anyOf(paths) });

function chunkForEachGame(name: string, module: string) {
  const pattern = anyOf([`lib/games/(?<game>[\\w-]+)/${module}`]);
  return { name: (path: string) => pattern.exec(path)?.groups?.game?.concat('-', name) };
}

/** They do nothing on import. Unless the build is told so, Svelte's index files bring them to every page. */
export const SVELTE_EXTRAS = /svelte.src.(reactivity|internal.client.(loop|timing|dom.elements.transitions))/;

/**
 * A student's way to the table, in a few files. Left to itself the build makes fifty, which compress worse and
 * each cost 600 bytes of headers. A chunk also takes whatever its modules import, unless an earlier one has it.
 */
export const chunks = [
  chunk('core', [
    'lib/api/(?!all-groups)',
    'lib/i18n/index',
    'lib/shell/(Doorway|InboxFeed|LanguageSwitch|SignedIn|nav|theme)',
    'lib/ui/fields/(debounced|Field|Form|TextField)',
    'lib/ui/states/',
    'lib/ui/(Badge|Button|Icon|Logo|Page|Panel|pieces/Card)\\.svelte',
    'lib/ui/overlays/(Dialog|DialogButton|Menu|Overlays)\\.svelte',
    'lib/ui/sharing/download',
  ]),
  chunk('door', ['lib/lessons/join\\.messages', 'routes/join/door']),
  chunk('games', [
    'lib/games/(registry|outcome|mutations|fetch-part)',
    'lib/games/lists/(Invitations|WaitingGame|running)',
    'lib/games/rules/(RulesButton|RulesPage|RuleList)',
  ]),
  chunk('table', ['lib/games/table/']),
  chunkForEachGame('table', 'table/module'),
  chunkForEachGame('rules', 'rules/Rules\\.svelte'),
  chunk('lesson', [
    'lib/lessons/(countdown/RoundCountdown|rounds/rounds\\.messages|paths)',
    'lib/tournaments/current',
  ]),
  chunk('home', [
    'lib/courses/(OpenLessons|documents)',
    'lib/games/lists/FinishedGames',
    'lib/homework/student/DueHomework',
    'lib/tournaments/entering/OnHomePage',
  ]),
];
