/**
 * Each other file in this folder exports `rows`, one for each root field of its feature:
 *
 *   'Mutation.groupCreate': {
 *     allowed: ['teacher', 'admin'],  // who gets a value that is not null
 *     others: 'FORBIDDEN',            // what the rest get: a code, or null (FORBIDDEN unless given)
 *     dealer: 'NOT_FOUND',            // any caller's own outcome (signedOut is UNAUTHENTICATED unless given)
 *     args: async ({ server, caller, teacher, student, dealer, admin, noRole, guest }) => ({ … }),
 *     fresh: true,                    // the caller is a new person, for what would spoil the shared ones
 *   }
 *
 * `args` runs anew for each caller. The teacher's read-only token changes nothing, and reads as the teacher
 * unless the row gives `readOnly` an outcome.
 */
export const MANAGERS = ['teacher', 'admin'];
export const MEMBERS = ['noRole', 'student', 'dealer', ...MANAGERS];
export const SIGNED_IN = ['guest', ...MEMBERS];
export const EVERYONE = ['signedOut', ...SIGNED_IN];

let made = 0;
export const unique = (stem) => `${stem}-${++made}`;
