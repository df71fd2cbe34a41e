import { messages } from './messages.ts';

export const common = messages({
  cancel: { en: 'Cancel', ru: 'Отмена', zh: '取消' },
  close: { en: 'Close', ru: 'Закрыть', zh: '关闭' },
  save: { en: 'Save', ru: 'Сохранить', zh: '保存' },
  back: { en: 'Back', ru: 'Назад', zh: '返回' },
  search: { en: 'Search', ru: 'Поиск', zh: '搜索' },
  loading: { en: 'Loading…', ru: 'Загрузка…', zh: '加载中…' },
  retry: { en: 'Try again', ru: 'Повторить', zh: '重试' },
  showMore: { en: 'Show more', ru: 'Показать ещё', zh: '显示更多' },
  noMatches: { en: 'Nothing matches', ru: 'Ничего не найдено', zh: '没有匹配项' },
  copy: { en: 'Copy', ru: 'Копировать', zh: '复制' },
  copied: { en: 'Copied', ru: 'Скопировано', zh: '已复制' },
  copyFailed: {
    en: 'The browser would not copy. Select the text and copy it yourself.',
    ru: 'Браузер не дал скопировать. Выделите текст и скопируйте его вручную.',
    zh: '浏览器未能复制，请手动选择并复制。',
  },
  language: { en: 'Language', ru: 'Язык', zh: '语言' },
  you: { en: 'You', ru: 'Вы', zh: '你' },
  offline: {
    en: 'No connection. Reconnecting…',
    ru: 'Нет связи. Подключаемся…',
    zh: '连接已断开，正在重连…',
  },
});
