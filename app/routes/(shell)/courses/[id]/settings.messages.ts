import { messages } from '$lib/i18n/index.ts';

export const t = messages({
  allCourses: { en: 'All courses', ru: 'Все курсы', zh: '全部课程' },
  open: { en: 'Open the course', ru: 'Открыть курс', zh: '打开课程' },
  missing: { en: 'You have no such course', ru: 'Такого курса у вас нет', zh: '你没有这门课程' },
  rename: { en: 'Rename', ru: 'Переименовать', zh: '重命名' },
  renamed: { en: 'The course was renamed', ru: 'Курс переименован', zh: '课程已重命名' },
  staff: { en: 'Staff', ru: 'Преподаватели', zh: '教学团队' },
  roles: {
    en: 'Assistants run lessons and read students and records. Owners also change people, sign-ins and staff.',
    ru: 'Ассистенты ведут занятия и видят студентов и результаты. Владельцы ещё и меняют состав, выдают карточки и назначают преподавателей.',
    zh: '助教可以上课、查看学生和战绩。负责人还可以更改人员、登录方式和教学团队。',
  },
  colleague: { en: 'Add a colleague', ru: 'Добавить коллегу', zh: '添加同事' },
  addAssistant: { en: 'Add as an assistant', ru: 'Добавить ассистентом', zh: '添加为助教' },
  addOwner: { en: 'Add as an owner', ru: 'Добавить владельцем', zh: '添加为负责人' },
  needsAccount: {
    en: 'They need an account in Teachers, which an admin makes.',
    ru: 'Коллега должен состоять в группе «Преподаватели»: туда добавляет администратор.',
    zh: '对方需要有“教师”组的账户，由管理员创建。',
  },
  accounts: { en: 'Teachers’ accounts', ru: 'Учётные записи преподавателей', zh: '教师账户' },
  actionsFor: (name: string) => ({ en: `Actions for ${name}`, ru: `Действия: ${name}`, zh: `操作：${name}` }),
  makeOwner: { en: 'Make an owner', ru: 'Сделать владельцем', zh: '设为负责人' },
  makeOwnerWho: (name: string) => ({
    en: `Make ${name} an owner?`,
    ru: `Сделать владельцем: ${name}?`,
    zh: `将${name}设为负责人？`,
  }),
  ownerBody: {
    en: 'An owner can erase its students, remove other owners and delete the course.',
    ru: 'Владелец может стирать данные студентов, убирать других владельцев и удалить курс.',
    zh: '负责人可以抹除学生、移除其他负责人，以及删除课程。',
  },
  isOwner: (name: string) => ({
    en: `${name} is now an owner`,
    ru: `${name} теперь владелец`,
    zh: `${name}现在是负责人`,
  }),
  makeAssistant: { en: 'Make an assistant', ru: 'Сделать ассистентом', zh: '设为助教' },
  stepDown: { en: 'Stop being an owner?', ru: 'Перестать быть владельцем?', zh: '不再担任负责人？' },
  isAssistant: (name: string) => ({
    en: `${name} is now an assistant`,
    ru: `${name} теперь ассистент`,
    zh: `${name}现在是助教`,
  }),
  handOver: { en: 'Hand the course over', ru: 'Передать курс', zh: '移交课程' },
  handOverTo: (name: string) => ({
    en: `Hand the course over to ${name}?`,
    ru: `Передать курс: ${name}?`,
    zh: `将课程移交给${name}？`,
  }),
  handOverBody: {
    en: 'They own it in your place, and you leave it. Only an owner or an admin can bring you back.',
    ru: 'Коллега станет владельцем вместо вас, а вы покинете курс. Вернуть вас сможет только владелец или администратор.',
    zh: '对方将接替你成为负责人，你将退出课程。只有负责人或管理员能让你重新加入。',
  },
  replaceOwnersBody: {
    en: 'They become its only owner, and its other owners leave it.',
    ru: 'Коллега станет единственным владельцем, а остальные владельцы покинут курс.',
    zh: '对方将成为唯一的负责人，其他负责人将退出课程。',
  },
  remove: { en: 'Remove from the course', ru: 'Убрать из курса', zh: '移出课程' },
  removeWho: (name: string) => ({ en: `Remove ${name}?`, ru: `Убрать: ${name}?`, zh: `移除${name}？` }),
  removeBody: {
    en: 'They lose sight of the course at once. The lessons that they opened stay in it.',
    ru: 'Доступ к курсу пропадёт сразу. Проведённые занятия останутся в курсе.',
    zh: '对方将立即无法访问此课程，其开设的课堂仍保留在课程中。',
  },
  removed: (name: string) => ({
    en: `${name} has left the course`,
    ru: `${name}: доступ к курсу закрыт`,
    zh: `${name}已退出课程`,
  }),
  leave: { en: 'Leave the course', ru: 'Покинуть курс', zh: '退出课程' },
  leaveWhich: (title: string) => ({
    en: `Leave ${title}?`,
    ru: `Покинуть курс «${title}»?`,
    zh: `退出“${title}”？`,
  }),
  leaveBody: {
    en: 'Only an owner or an admin can bring you back.',
    ru: 'Вернуть вас сможет только владелец или администратор.',
    zh: '只有负责人或管理员能让你重新加入。',
  },
});
