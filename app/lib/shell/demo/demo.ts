import { graphql } from '../../api/index.ts';
import { messages } from '../../i18n/index.ts';

export const DEMO_ROLES = ['TEACHER', 'STUDENT', 'DEALER'] as const;

export const DemoSignIn = graphql(`
  mutation DemoSignIn($role: Role!, $userId: ID) {
    demoSignIn(role: $role, userId: $userId) {
      user {
        id
      }
    }
  }
`);

export const t = messages({
  demo: { en: 'Demo', ru: 'Демо', zh: '演示' },
  playAs: { en: 'Demo: play as', ru: 'Демо: вы —', zh: '演示：切换为' },
  toMove: { en: 'to move', ru: 'ходит', zh: '该行动' },
  title: { en: 'Try it as…', ru: 'Попробуйте в роли…', zh: '选择一个角色体验' },
  lead: {
    en: 'This is a sample class, thrown away when you stop it. You can change roles at any time, so you can play every side yourself.',
    ru: 'Это учебный пример: после остановки он исчезнет. Роль можно менять в любой момент и играть за всех самому.',
    zh: '这是示例班级，停止后数据即被清除。你可以随时切换角色，一个人扮演所有人。',
  },
  sample: {
    en: 'Under the teacher’s Lessons, “Luck and skill” is a plan in progress, and “Playing the odds” a finished lesson with its charts.',
    ru: 'У преподавателя в разделе «Занятия»: «Luck and skill» идёт по плану, а «Playing the odds» уже завершено, с графиками.',
    zh: '在教师的“课堂”中，“Luck and skill”正按教案进行，“Playing the odds”已经上完，可查看图表。',
  },
  TEACHER: {
    en: 'Begin here: pick a student and start a game.',
    ru: 'Начните отсюда: выберите студента и начните партию.',
    zh: '从这里开始：选一名学生，发起对局。',
  },
  STUDENT: {
    en: 'Take a card or stand, or throw the dice.',
    ru: 'Берите карты или бросайте кости.',
    zh: '要牌、停牌，或掷骰子。',
  },
  DEALER: {
    en: 'Enter the cards of a real pack.',
    ru: 'Вводите карты из настоящей колоды.',
    zh: '录入实体牌的牌面。',
  },
});
