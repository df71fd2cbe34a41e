import { messages } from '$lib/i18n/index.ts';

export const t = messages({
  create: { en: 'Create the token', ru: 'Создать токен', zh: '创建令牌' },
  shownOnce: {
    en: 'Copy it now: it cannot be shown again.',
    ru: 'Скопируйте его сейчас: показать токен снова нельзя.',
    zh: '请立即复制：令牌无法再次查看。',
  },
  scoreboard: { en: 'Scoreboard for a web page', ru: 'Табло для веб-страницы', zh: '用于网页的积分榜' },
  scoreboardLead: {
    en: 'This makes a token that reads this lesson’s ranks and wins, and nothing else, so it is safe in a public page. You can revoke it on your account page.',
    ru: 'Этот токен читает только места и победы на этом занятии, поэтому его можно разместить на открытой странице. Отозвать его можно на странице аккаунта.',
    zh: '此令牌只能读取本课堂的名次和胜场，因此可以放心用于公开网页。你可以在账户页面撤销它。',
  },
  shows: {
    en: 'Anyone who opens the page sees',
    ru: 'Посетители страницы увидят',
    zh: '打开网页的人可以看到',
  },
  scoresOnly: { en: 'Scores only', ru: 'Только результаты', zh: '仅成绩' },
  withNames: { en: 'Names and scores', ru: 'Имена и результаты', zh: '姓名和成绩' },
  nextStep: {
    en: 'Whoever runs this server must list the page’s site in this setting:',
    ru: 'Администратор сервера должен указать сайт этой страницы в настройке:',
    zh: '服务器管理员须把该网页所在的站点列入此设置：',
  },
});
