import { asRefusal, type Refusal, request, session } from '../api/index.ts';
import { recall, remember } from '../storage.ts';
import { toast } from '../ui/overlays/toasts.svelte.ts';
import { t } from './courses.messages.ts';
import { type Course, EnsureCourse, ReachableCourses } from './documents.ts';

/** In place of a course's id: all that the viewer may see, with what is made staying outside any course. */
export const EVERYTHING = 'all';

/**
 * The course that this tab works in. A tab keeps its own, and takes another tab's only when it first opens.
 * Pages read it inside `<CourseScope>`, which makes them anew when it changes, so no form outlives its course.
 */
class Courses {
  /** Null while the viewer looks at everything, or has no course yet. */
  current = $state.raw<Course | null>(null);
  /** The live courses that the viewer owns or assists in, newest first. */
  taught = $state.raw<readonly Course[]>([]);
  error = $state.raw<Refusal>();
  /** Raised when pages have to start afresh. */
  switches = $state(0);
  #loadedFor = $state<string>();
  /** A course's id or EVERYTHING. Empty until there is something to choose. */
  #choice = $state('');
  #wanted: string | undefined;
  #asked = 0;
  #ensuring = false;

  get ready(): boolean {
    return this.#loadedFor === session.user?.id;
  }

  /** For a list's `courseId`. */
  get id(): string | null {
    return this.ready ? (this.current?.id ?? null) : null;
  }

  get owned(): Course[] {
    return this.taught.filter(({ canManage }) => canManage);
  }

  /** Whether a teacher has no course yet, and gets one with the first thing that they make. */
  get awaitsFirst(): boolean {
    return !this.#choice && session.has('TEACHER');
  }

  /** Whether the viewer may open lessons and start games here. */
  get mayRun(): boolean {
    return session.has('TEACHER') && !this.current?.archived;
  }

  /** Whether the viewer may add people and sections here. */
  get mayChange(): boolean {
    return !this.current || (this.current.canManage && !this.current.archived);
  }

  /** Turns this tab to a course, or to EVERYTHING. */
  choose(choice: string): Promise<void> {
    this.#wanted = choice;
    return this.refresh();
  }

  /** Await it after any change to a course. */
  async refresh(): Promise<void> {
    const userId = session.user?.id;
    const ticket = ++this.#asked;
    const held = this.ready ? this.#choice : (recall(this.#key, 'sessionStorage') ?? recall(this.#key) ?? '');
    const id = this.#wanted ?? held;
    try {
      const answer = await request(ReachableCourses, { id, withChosen: !!id && id !== EVERYTHING });
      if (ticket !== this.#asked || this.#ensuring || userId !== session.user?.id) return;
      this.taught = answer.myCourses.filter(
        ({ canTeach, viewerRole }) => canTeach && viewerRole !== 'STUDENT',
      );
      const chosen = answer.chosen?.canTeach ? answer.chosen : null;
      // An archive is out of the way: a new tab does not open on it.
      const passedOver =
        chosen?.archived && !this.ready && !this.#wanted && !recall(this.#key, 'sessionStorage');
      const course = id === EVERYTHING ? null : ((passedOver ? null : chosen) ?? this.taught[0] ?? null);
      const choice = id === EVERYTHING ? id : (course?.id ?? '');
      if (this.ready && this.current?.id === id && !chosen) toast(t.gone(this.current.title), 'info');
      if (choice !== this.#choice) this.switches++;
      [this.#loadedFor, this.#wanted, this.error] = [userId, undefined, undefined];
      this.#settle(choice, course);
    } catch (thrown) {
      if (ticket !== this.#asked) return;
      this.error = asRefusal(thrown);
      if (this.ready && this.#wanted) toast(this.error.text, 'danger');
      if (this.ready) this.#wanted = undefined;
    }
  }

  /** The `courseId` for something about to be made. Undefined, after saying why, if the first course could not be. */
  async idForNew(): Promise<string | null | undefined> {
    if (!this.awaitsFirst) return this.id;
    // A second tap.
    if (this.#ensuring) return undefined;
    this.#ensuring = true;
    try {
      const { courseEnsure: course } = await request(EnsureCourse, {
        title: t.first(session.user?.name ?? ''),
      });
      this.#asked++;
      this.taught = [course];
      this.#settle(course.id, course);
      return course.id;
    } catch (thrown) {
      toast(asRefusal(thrown).text, 'danger');
      return undefined;
    } finally {
      this.#ensuring = false;
    }
  }

  /** A tab that is opened next starts where this one is. */
  lead(): void {
    if (this.ready && this.#choice) remember(this.#key, this.#choice);
  }

  get #key(): string {
    return `course.${session.user?.id}`;
  }

  #settle(choice: string, course: Course | null): void {
    const changed = choice !== this.#choice;
    [this.#choice, this.current] = [choice, course];
    remember(this.#key, choice, 'sessionStorage');
    if (changed) this.lead();
  }
}

export const courses = new Courses();
