import { runBots } from './bots/bots.ts';
import { Courses } from './courses/courses.ts';
import { admitFromUniversity } from './courses/links/admission.ts';
import { CourseDoor } from './courses/links/door.ts';
import { CourseLinks } from './courses/links/links.ts';
import { Deletions } from './courses/deleting/deletions.ts';
import { Sweeper } from './courses/deleting/sweeper.ts';
import { Staff } from './courses/staff.ts';
import { startDemo } from './demo/demo.ts';
import * as games from './games/registry.ts';
import { startHomework } from './homework/homework.ts';
import { forgetAdjustments } from './homework/setting/adjustments.ts';
import { Comparisons } from './lessons/debrief/comparing/comparisons.ts';
import { Debriefs } from './lessons/debrief/debriefs.ts';
import { Predictions } from './lessons/debrief/predictions/predictions.ts';
import { Exports } from './lessons/export/exports.ts';
import { forgetParticipant } from './lessons/forget.ts';
import { startLessons } from './lessons/lessons.ts';
import { forgetPlans } from './lessons/plans/library/keeping.ts';
import { startPlans } from './lessons/plans/plans.ts';
import { Questions } from './lessons/questions/questions.ts';
import { readRehearsedRounds } from './lessons/store.ts';
import type { Config } from './platform/host/config.ts';
import type { Platform } from './platform/platform.ts';
import { Registry } from './play/definition/definition.ts';
import { startPlay } from './play/play.ts';
import { Records } from './review/records.ts';
import { Reviews } from './review/reviews.ts';
import { secretOpponentsOf } from './play/opponents.ts';
import { forgetSeatNames } from './play/seat-names.ts';
import { Issuing, type OpponentsOf } from './roster/sign-in/issuing.ts';
import { Oidc } from './roster/sign-in/oidc/oidc.ts';
import { startRoster } from './roster/roster.ts';
import { Removals } from './roster/people/removals.ts';
import { Matches } from './strategies/matches.ts';
import { forgetEntrant } from './strategies/tournaments/entries.ts';
import { tournamentStep } from './strategies/tournaments/plan-step.ts';
import { startTournaments } from './strategies/tournaments/tournaments.ts';

export type Services = Awaited<ReturnType<typeof startServices>>;

/** Starts the features, lower layers first. `stop` ends their background work and leaves the database open. */
export async function startServices(platform: Platform, config: Config, { demo = false } = {}) {
  const roster = await startRoster(platform);
  const play = await startPlay(platform, roster.directory, new Registry(Object.values(games)));
  const stopBots = runBots(platform, play);
  const matches = new Matches(platform, play);
  const reviews = new Reviews(platform, play, roster.directory, (ids) =>
    readRehearsedRounds(platform.database, ids),
  );
  const homework = startHomework(platform, roster.directory, play, reviews);
  const lessons = await startLessons(platform, roster, play);
  const questions = new Questions(platform, lessons.rooms, play.registry);
  const tournaments = await startTournaments(platform, { rooms: lessons.rooms, play, matches });
  const plans = startPlans(platform, play.registry, lessons, questions);
  plans.kinds.add(tournamentStep(play.registry, tournaments));
  const courseParts = { directory: roster.directory, play, lessons };
  const sample = demo
    ? await startDemo(platform, { roster, play, lessons, questions, plans, homework })
    : null;
  const opponentsOf: OpponentsOf = (tx, id) => secretOpponentsOf(play, tx, id);
  const removals = new Removals(platform, roster.directory, [
    forgetSeatNames(platform.database.bus),
    forgetParticipant(platform.database.bus),
    forgetPlans,
    forgetEntrant(platform),
    forgetAdjustments,
  ]);
  const sweeper = new Sweeper(platform, roster.directory, removals);

  return {
    ...platform,
    config,
    roster,
    play,
    matches,
    tournaments,
    reviews,
    lessons,
    questions,
    plans,
    homework,
    courses: new Courses(platform, courseParts),
    courseStaff: new Staff(platform.database, courseParts),
    courseLinks: new CourseLinks(platform),
    courseDoor: new CourseDoor(platform, roster),
    debriefs: new Debriefs({ reviews, play, conductor: lessons.conductor }),
    predictions: new Predictions(play),
    comparisons: new Comparisons(platform.database, play, reviews),
    exports: new Exports(platform.database, play, reviews, lessons.conductor),
    records: new Records(platform.database, reviews),
    issuing: new Issuing(platform, roster.directory, opponentsOf),
    oidc:
      config.oidc && new Oidc(platform, config.oidc, { ...roster, opponentsOf, admit: admitFromUniversity }),
    removals,
    sweeper,
    deletions: new Deletions(platform, sweeper),
    demo: sample,
    async stop() {
      await sample?.stop();
      await sweeper.stop();
      await tournaments.stop();
      await lessons.stop();
      await homework.stop();
      stopBots();
      matches.stop();
      await reviews.stop();
      await play.stop();
    },
  };
}
