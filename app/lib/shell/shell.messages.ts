import { messages } from '../i18n/index.ts';

export const t = messages({
  tagline: {
    en: 'Games of chance and hidden cards, for a whole class.',
    ru: 'Игры со случаем и закрытыми картами — для всей группы.',
    zh: '全班一起玩的概率与暗牌游戏。',
  },
  sections: { en: 'Sections', ru: 'Разделы', zh: '栏目' },
  skip: { en: 'Skip to the content', ru: 'Перейти к содержимому', zh: '跳到正文' },
  teach: { en: 'Teach', ru: 'Мой стол', zh: '教学' },
  lessons: { en: 'Lessons', ru: 'Занятия', zh: '课堂' },
  courses: { en: 'Courses', ru: 'Курсы', zh: '课程' },
  play: { en: 'Play', ru: 'Играть', zh: '游戏' },
  deal: { en: 'Deal', ru: 'Сдавать', zh: '发牌' },
  homework: { en: 'Homework', ru: 'Задания', zh: '作业' },
  roster: { en: 'Roster', ru: 'Списки', zh: '名册' },
  record: { en: 'My record', ru: 'Мои итоги', zh: '我的战绩' },
  records: { en: 'Records', ru: 'Итоги', zh: '战绩' },
  gradebook: { en: 'Gradebook', ru: 'Журнал', zh: '成绩册' },
  strategy: { en: 'Strategy', ru: 'Стратегия', zh: '策略' },
  account: { en: 'Account', ru: 'Учётная запись', zh: '账户' },
  accountOf: (name: string) => ({
    en: `Account: ${name}`,
    ru: `Учётная запись: ${name}`,
    zh: `账户：${name}`,
  }),
  playground: { en: 'API playground', ru: 'Песочница API', zh: 'API 调试台' },
  signOut: { en: 'Sign out', ru: 'Выйти', zh: '退出登录' },
  waiting: (count: number) => ({ en: `${count} waiting`, ru: `ожидают: ${count}`, zh: `${count} 项待办` }),
  home: { en: 'Go to the start', ru: 'На главную', zh: '返回首页' },
  noPage: { en: 'There is no such page', ru: 'Такой страницы нет', zh: '页面不存在' },
  broken: { en: 'This page could not be shown', ru: 'Не удалось показать страницу', zh: '无法显示此页面' },
  notForYou: {
    en: 'This page is not for your role',
    ru: 'Эта страница не для вашей роли',
    zh: '你的角色无法访问此页面',
  },
});
