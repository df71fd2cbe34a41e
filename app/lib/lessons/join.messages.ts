import { messages } from '../i18n/index.ts';

export const t = messages({
  title: { en: 'Join a lesson', ru: 'Войти на занятие', zh: '加入课堂' },
  code: { en: 'Code', ru: 'Код', zh: '代码' },
  codeHint: {
    en: 'It is on the screen at the front.',
    ru: 'Он показан на экране в аудитории.',
    zh: '代码显示在教室前方的屏幕上。',
  },
  goOn: { en: 'Continue', ru: 'Дальше', zh: '继续' },
  taughtBy: (name: string) => ({ en: `Teacher: ${name}`, ru: `Преподаватель: ${name}`, zh: `教师：${name}` }),
  yourName: { en: 'Your name', ru: 'Ваше имя', zh: '你的名字' },
  nameHint: {
    en: 'The teacher and the class will see it.',
    ru: 'Его увидят преподаватель и группа.',
    zh: '教师和同学都会看到。',
  },
  join: { en: 'Join', ru: 'Войти', zh: '加入' },
  joinAs: (name: string) => ({ en: `Join as ${name}`, ru: `Войти как ${name}`, zh: `以“${name}”的身份加入` }),
  haveAccount: {
    en: 'On the roster? Sign in, so that the lesson counts for you.',
    ru: 'Вы есть в списке группы? Войдите под своим именем, чтобы занятие вам зачли.',
    zh: '在花名册上？请登录，这节课才会记在你名下。',
  },
  signInFirst: {
    en: 'Sign in to join this lesson.',
    ru: 'Чтобы попасть на занятие, войдите в учётную запись.',
    zh: '请先登录再加入这节课。',
  },
  withCard: { en: 'Sign in with a card', ru: 'Войти по карточке', zh: '用登录卡登录' },
  withPassword: { en: 'Sign in with a password', ru: 'Войти по паролю', zh: '用密码登录' },
  signOut: (name: string) => ({
    en: `Not ${name}? Sign out`,
    ru: `Вы не ${name}? Выйти`,
    zh: `不是${name}？退出登录`,
  }),
  otherCode: { en: 'Enter another code', ru: 'Ввести другой код', zh: '输入其他代码' },
  welcomeBack: { en: 'Back to the lesson', ru: 'Возвращение на занятие', zh: '回到课堂' },
  passHint: {
    en: 'This phone takes over from the one that you joined with.',
    ru: 'Этот телефон заменит тот, с которого вы входили.',
    zh: '这部手机将取代你之前加入时用的那部。',
  },
  usePass: { en: 'Carry on here', ru: 'Продолжить здесь', zh: '在这里继续' },
  phoneWorks: { en: 'This phone gets through', ru: 'Этот телефон подключается', zh: '这部手机可以连接' },
  phoneWorksHint: {
    en: 'Phones on the same network can join. Nobody was added to the lesson.',
    ru: 'Телефоны в этой же сети смогут войти. На занятие никто не добавлен.',
    zh: '同一网络中的手机都可以加入。没有人被添加到课堂。',
  },
});
