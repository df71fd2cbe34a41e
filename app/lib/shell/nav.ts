import { inbox, type Role, session } from '../api/index.ts';
import type { IconName } from '../ui/icons.ts';
import { t } from './shell.messages.ts';

export interface Section {
  href: string;
  label: () => string;
  icon: IconName;
  /** Who sees the link and may open the pages under it. Everyone who is signed in, unless given. */
  roles?: Role[];
  /** How many things wait there for the viewer. */
  count?: () => number;
  /** Narrows who sees the link. Others come by a page that leads there. */
  listedFor?: Role[];
  /** Has no link in the header. */
  unlisted?: boolean;
}

const ownTasks = () => inbox.of('MOVE', 'ACKNOWLEDGE_RESULT').length;

/** In the order shown. A person's first section is where they land after signing in. */
const sections: Section[] = [
  { href: '/teach', label: () => t.teach, icon: 'board', roles: ['TEACHER'], count: ownTasks },
  {
    href: '/deal',
    label: () => t.deal,
    icon: 'keypad',
    roles: ['DEALER'],
    count: () => inbox.of('DEAL_CARD').length,
  },
  {
    href: '/play',
    label: () => t.play,
    icon: 'cards',
    count: () => (session.has('TEACHER') ? 0 : ownTasks()),
  },
  { href: '/lessons', label: () => t.lessons, icon: 'phone' },
  { href: '/homework', label: () => t.homework, icon: 'inbox', listedFor: ['TEACHER', 'ADMIN'] },
  { href: '/roster', label: () => t.roster, icon: 'people', roles: ['TEACHER', 'ADMIN'] },
  { href: '/record', label: () => t.record, icon: 'trophy', roles: ['STUDENT'] },
  { href: '/records', label: () => t.records, icon: 'trophy', roles: ['TEACHER', 'ADMIN'] },
  { href: '/strategy', label: () => t.strategy, icon: 'chart', roles: ['TEACHER'] },
  { href: '/gradebook', label: () => t.gradebook, icon: 'book', roles: ['TEACHER', 'ADMIN'], unlisted: true },
  { href: '/plans', label: () => t.lessons, icon: 'flow', roles: ['TEACHER', 'ADMIN'], unlisted: true },
  { href: '/courses', label: () => t.courses, icon: 'book', roles: ['TEACHER', 'ADMIN'], unlisted: true },
];

export const mayOpen = (section?: Section): boolean => !section?.roles || session.has(...section.roles);

const isListed = ({ unlisted, listedFor }: Section) => !unlisted && (!listedFor || session.has(...listedFor));

export const mySections = (): Section[] =>
  sections.filter((section) => isListed(section) && mayOpen(section));

export const sectionAt = (path: string): Section | undefined =>
  sections.find(({ href }) => path === href || path.startsWith(`${href}/`));

export const homePath = (): string => mySections()[0]?.href ?? '/account';
