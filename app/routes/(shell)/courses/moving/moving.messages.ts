import { messages, pluralEn, pluralRu } from '$lib/i18n/index.ts';

export const t = messages({
  title: { en: 'Move groups into a course', ru: 'Перенос групп в курс', zh: '将分组移入课程' },
  lead: {
    en: 'All teachers share these groups. In a course, they and their students and lessons are seen by its staff alone.',
    ru: 'Эти группы общие для всех преподавателей. В курсе их самих, их студентов и занятия увидят только его преподаватели.',
    zh: '这些分组由所有教师共用。移入课程后，分组及其学生和课堂只有该课程的教学团队可见。',
  },
  groups: { en: 'Groups', ru: 'Группы', zh: '分组' },
  course: { en: 'Into the course', ru: 'В курс', zh: '目标课程' },
  choose: { en: 'Choose a course', ru: 'Выберите курс', zh: '选择课程' },
  goesAlong: (students: number, lessons: number, games: number) => ({
    en: `${pluralEn(students, 'student', 'students')}, ${pluralEn(lessons, 'lesson', 'lessons')} and ${pluralEn(games, 'game', 'games')} move with them. This cannot be undone.`,
    ru: `Вместе с группами перейдут: ${pluralRu(students, 'студент', 'студента', 'студентов')}, ${pluralRu(lessons, 'занятие', 'занятия', 'занятий')} и ${pluralRu(games, 'партия', 'партии', 'партий')}. Отменить перенос нельзя.`,
    zh: `将一并移入 ${students} 名学生、${lessons} 次课堂和 ${games} 场对局。此操作无法撤销。`,
  }),
  staysOutside: (count: number) => ({
    en: `${pluralEn(count, 'lesson that was also for other people stays', 'lessons that were also for other people stay')} outside.`,
    ru: `Вне курса останутся занятия, на которые звали и других: ${count}.`,
    zh: `${count} 次同时面向其他人的课堂将留在课程之外。`,
  }),
  outsiders: (names: string) => ({
    en: `Not on the course’s staff, and so will lose sight of these groups and lessons: ${names}.`,
    ru: `Не преподают на этом курсе и перестанут видеть эти группы и занятия: ${names}.`,
    zh: `以下教师不在该课程的教学团队中，将无法再看到这些分组和课堂：${names}。`,
  }),
  move: { en: 'Move into the course', ru: 'Перенести в курс', zh: '移入课程' },
  moved: { en: 'The groups were moved', ru: 'Группы перенесены', zh: '分组已移入课程' },
});
