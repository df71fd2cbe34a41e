import { messages } from '$lib/i18n/index.ts';

export const t = messages({
  title: { en: 'Invitation link', ru: 'Ссылка-приглашение', zh: '邀请链接' },
  lead: {
    en: 'Students enrol themselves, with no import and no cards. Anyone who has the link can join, so close it once the class is in.',
    ru: 'Студенты записываются сами, без импорта и карточек. Записаться может любой, у кого есть ссылка, поэтому закройте её, когда все соберутся.',
    zh: '学生自行加入，无需导入名单或发登录卡。任何拿到链接的人都能加入，全班加入后请关闭链接。',
  },
  open: { en: 'Make a link', ru: 'Создать ссылку', zh: '生成链接' },
  copy: { en: 'Copy the link', ru: 'Скопировать ссылку', zh: '复制链接' },
  qr: { en: 'The link as a QR code', ru: 'Ссылка в виде QR-кода', zh: '链接的二维码' },
  joined: (count: number) => ({
    en: `Joined by this link: ${count}`,
    ru: `Записались по этой ссылке: ${count}`,
    zh: `已有 ${count} 人通过此链接加入`,
  }),
  renew: { en: 'Renew the link', ru: 'Заменить ссылку', zh: '更换链接' },
  renewTitle: { en: 'Replace the link with a new one?', ru: 'Заменить ссылку новой?', zh: '换成新链接？' },
  renewed: { en: 'The link is new', ru: 'Ссылка заменена', zh: '链接已更换' },
  close: { en: 'Close the link', ru: 'Закрыть ссылку', zh: '关闭链接' },
  closeTitle: { en: 'Close the link?', ru: 'Закрыть ссылку?', zh: '关闭链接？' },
  closed: { en: 'The link is closed', ru: 'Ссылка закрыта', zh: '链接已关闭' },
  oldOneEnds: {
    en: 'The link that you have sent out stops working for good. Those who have joined stay in the course.',
    ru: 'Разосланная ссылка перестанет работать навсегда. Те, кто уже записался, останутся на курсе.',
    zh: '已发出的链接将永久失效。已加入的学生仍留在课程中。',
  },
  full: {
    en: 'This link has enrolled as many people as one link can. Renew it to let more in.',
    ru: 'По этой ссылке записалось предельное число людей. Замените её, чтобы записались остальные.',
    zh: '通过此链接加入的人数已达上限。更换链接后才能继续加入。',
  },
  local: {
    en: 'This address does not work from the internet. Students at home need a server with a public address.',
    ru: 'Этот адрес недоступен из интернета. Студентам, которые учатся из дома, нужен сервер с публичным адресом.',
    zh: '此地址无法从互联网访问。居家学习的学生需要有公网地址的服务器。',
  },
  resting: {
    en: 'The link lets nobody in while the course is archived. Unless you close it, it works again when the course is restored.',
    ru: 'Пока курс в архиве, по ссылке записаться нельзя. Если её не закрыть, она заработает после возвращения курса.',
    zh: '课程归档期间无法通过链接加入。若不关闭，课程恢复后链接会重新生效。',
  },
  none: { en: 'The course has no link.', ru: 'У курса нет ссылки.', zh: '本课程没有邀请链接。' },
});
