import { messages, pluralEn, pluralRu } from '../i18n/index.ts';

const ROLES = {
  OWNER: { en: 'Owner', ru: 'Владелец', zh: '负责人' },
  ASSISTANT: { en: 'Assistant', ru: 'Ассистент', zh: '助教' },
  STUDENT: { en: 'Student', ru: 'Студент', zh: '学生' },
};

export const t = messages({
  first: (teacher: string) => ({
    en: `${teacher.slice(0, 60)}’s course`,
    ru: `Курс: ${teacher.slice(0, 60)}`,
    zh: `${teacher.slice(0, 60)}的课程`,
  }),
  courseIs: (title: string) => ({ en: `Course: ${title}`, ru: `Выбрано: ${title}`, zh: `课程：${title}` }),
  yourCourses: { en: 'Courses', ru: 'Курсы', zh: '课程' },
  studentsTitle: { en: 'Students', ru: 'Студенты', zh: '学生' },
  sections: { en: 'Sections', ru: 'Группы', zh: '班级' },
  section: { en: 'Section', ru: 'Группа', zh: '班级' },
  allSections: { en: 'All sections', ru: 'Все группы', zh: '全部班级' },
  outside: (students: number, lessons: number) => {
    const both = (joint: string, first: string, second: string) =>
      [students > 0 && first, lessons > 0 && second].filter(Boolean).join(joint);
    return {
      en: `Outside any course, you also have ${both(' and ', pluralEn(students, 'student', 'students'), pluralEn(lessons, 'lesson', 'lessons'))}.`,
      ru: `Вне курсов у вас ещё ${both(' и ', pluralRu(students, 'студент', 'студента', 'студентов'), pluralRu(lessons, 'занятие', 'занятия', 'занятий'))}.`,
      zh: `在课程之外，你还有 ${both('和 ', `${students} 名学生`, `${lessons} 节课`)}。`,
    };
  },
  showOutside: { en: 'Show them', ru: 'Показать', zh: '查看' },
  hideOutside: { en: 'Hide this note', ru: 'Скрыть это сообщение', zh: '隐藏此提示' },
  noneYet: { en: 'No course yet', ru: 'Курса пока нет', zh: '尚无课程' },
  everything: { en: 'All people and lessons', ru: 'Все люди и занятия', zh: '全部人员与课堂' },
  everythingHint: {
    en: 'All that you may see, in a course or not. People whom you add here are in no course, and every teacher shares them.',
    ru: 'Всё, что вам доступно, в курсах и вне их. Добавленные здесь люди не попадут в курс и будут общими для всех преподавателей.',
    zh: '这里是你能看到的全部内容，无论是否属于课程。在此添加的人员不属于任何课程，由所有教师共用。',
  },
  manage: { en: 'All courses, or a new one…', ru: 'Все курсы или новый курс…', zh: '全部课程或新建课程…' },
  settings: { en: 'Course settings', ru: 'Настройки курса', zh: '课程设置' },
  role: (role: keyof typeof ROLES) => ROLES[role],
  asAdmin: { en: 'As an admin', ru: 'Как администратор', zh: '以管理员身份' },
  archived: { en: 'Archived', ru: 'В архиве', zh: '已归档' },
  archivedNotice: {
    en: 'This course is archived. You can read and export it, and nothing in it can change.',
    ru: 'Курс в архиве. Его можно читать и выгружать, но нельзя изменить.',
    zh: '此课程已归档，可以查看和导出，但不能更改。',
  },
  gone: (title: string) => ({
    en: `You no longer have “${title}”.`,
    ru: `Курс «${title}» вам больше не доступен.`,
    zh: `你已无法访问“${title}”。`,
  }),
  students: (n: number) => ({
    en: pluralEn(n, 'student', 'students'),
    ru: pluralRu(n, 'студент', 'студента', 'студентов'),
    zh: `${n} 名学生`,
  }),
  ownersOnly: {
    en: 'Only the course’s owners change its people.',
    ru: 'Состав курса меняют только его владельцы.',
    zh: '只有课程负责人可以更改人员。',
  },
});
