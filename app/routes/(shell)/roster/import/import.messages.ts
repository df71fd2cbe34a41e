import { messages, pluralEn, pluralRu } from '$lib/i18n/index.ts';

export const t = messages({
  lead: {
    en: 'Nothing is stored until you have seen the preview.',
    ru: 'Ничего не сохранится, пока вы не проверите результат.',
    zh: '确认预览之前不会保存任何内容。',
  },
  drop: {
    en: 'Drop a file here, or choose one',
    ru: 'Перетащите сюда файл или выберите его',
    zh: '将文件拖到此处，或点击选择',
  },
  formats: {
    en: 'Excel, CSV or text, up to 5 MB: your office’s list, or an export from Moodle, Canvas, Google, Blackboard, OneRoster or School Data Sync.',
    ru: 'Excel, CSV или текст до 5 МБ: список из деканата или выгрузка из Moodle, Canvas, Google, Blackboard, OneRoster, School Data Sync.',
    zh: 'Excel、CSV 或文本，不超过 5 MB：教务处名单，或 Moodle、Canvas、Google、Blackboard、OneRoster、School Data Sync 的导出文件。',
  },
  paste: { en: 'Or paste a list', ru: 'Или вставьте список', zh: '或粘贴名单' },
  pasteHint: {
    en: 'One name a line, or cells copied from a spreadsheet.',
    ru: 'По одному имени в строке или ячейки из таблицы.',
    zh: '每行一个姓名，或从表格复制的单元格。',
  },
  pastedList: { en: 'The pasted list', ru: 'Вставленный список', zh: '粘贴的名单' },
  preview: { en: 'Preview', ru: 'Проверить', zh: '预览' },
  previewReady: { en: 'The preview is ready.', ru: 'Список прочитан.', zh: '预览已生成。' },
  reading: { en: 'Reading the list…', ru: 'Читаем список…', zh: '正在读取名单…' },
  storing: { en: 'Storing…', ru: 'Сохраняем…', zh: '正在保存…' },
  another: { en: 'Another list', ru: 'Другой список', zh: '换一份名单' },
  store: (n: number) => ({
    en: `Import ${pluralEn(n, 'person', 'people')}`,
    ru: `Сохранить ${pluralRu(n, 'запись', 'записи', 'записей')}`,
    zh: `导入 ${n} 人`,
  }),
  nothingToStore: { en: 'Continue without changes', ru: 'Продолжить без изменений', zh: '无需更改，继续' },
  problems: (n: number) => ({
    en: `Nothing can be stored until ${n > 1 ? `these ${n} problems are` : 'this is'} put right`,
    ru: `Список нельзя сохранить: ${pluralRu(n, 'ошибка', 'ошибки', 'ошибок')}`,
    zh: `有 ${n} 个问题，更正后才能保存`,
  }),
  place: (row: number, sheet: string | null) => ({
    en: `${sheet ? `${sheet}, row` : 'Row'} ${row}:`,
    ru: `${sheet ? `${sheet}, строка` : 'Строка'} ${row}:`,
    zh: `${sheet ?? ''}第 ${row} 行：`,
  }),
  others: (n: number) => ({ en: `${n} more`, ru: `ещё ${n}`, zh: `另外 ${n} 项` }),
  newGroups: { en: 'Groups to be made:', ru: 'Будут созданы группы:', zh: '将创建分组：' },
  staff: (names: string) => ({
    en: `This list gives a staff role to ${names}.`,
    ru: `По этому списку роль сотрудника получат: ${names}.`,
    zh: `此名单会赋予以下人员教职角色：${names}。`,
  }),
  signInEnds: {
    en: 'A card or password that a teacher gave them will stop working, and you will have to issue a new one.',
    ru: 'Карточка или пароль, выданные им преподавателем, перестанут действовать: вам нужно будет выдать новые.',
    zh: '教师发给他们的登录卡或密码将失效，您需要重新发放。',
  },
  namesakes: (n: number) => ({
    en: `Namesakes without an id get accounts of their own: ${n} in this list.`,
    ru: `Полные тёзки без идентификатора получат отдельные учётные записи. В этом списке их ${n}.`,
    zh: `没有学号的同名者会各自获得账号，本名单中有 ${n} 人。`,
  }),
  corrections: { en: 'Corrections', ru: 'Исправления', zh: '更正' },
  correct: (name: string) => ({ en: `Correct ${name}`, ru: `Исправить: ${name}`, zh: `更正${name}` }),
  leaveOutOf: (name: string) => ({ en: `Leave out ${name}`, ru: `Пропустить: ${name}`, zh: `跳过${name}` }),
  leaveOut: { en: 'Leave the row out', ru: 'Пропустить строку', zh: '跳过此行' },
  correctName: { en: 'Correct the name', ru: 'Исправить имя', zh: '更正姓名' },
  apply: { en: 'Apply', ru: 'Применить', zh: '应用' },
  continue: { en: 'Continue', ru: 'Продолжить', zh: '继续' },
  commonGroup: { en: 'Put everyone into a group', ru: 'Добавить всех в группу', zh: '将所有人加入分组' },
  noCommonGroup: (name: string) => ({
    en: `Do not put everyone into ${name}`,
    ru: `Не добавлять всех в группу ${name}`,
    zh: `不将所有人加入${name}`,
  }),
  everyoneJoins: { en: 'Everyone joins:', ru: 'Все войдут в группу:', zh: '所有人将加入：' },
  suggested: { en: 'From the file:', ru: 'Из файла:', zh: '来自文件：' },
  bySheet: {
    en: 'Make a group of each sheet',
    ru: 'Создать группу из каждого листа',
    zh: '每个工作表作为一个分组',
  },
  visitor: {
    en: 'Someone in another course has this username. They join yours too, and keep their name and sign-in.',
    ru: 'Этот логин есть у студента другого курса. Он будет и в вашем, с прежним именем и входом.',
    zh: '其他课程中有人使用此用户名。此人会同时加入你的课程，姓名和登录方式不变。',
  },
  enrolledOrGainsIds: {
    en: 'Joins the course, or gains an ID number or e-mail.',
    ru: 'Будет записан(а) на курс либо получит идентификатор или почту.',
    zh: '将加入课程，或补上学号或邮箱。',
  },
  gainsIds: {
    en: 'Gains an ID number or e-mail',
    ru: 'Добавится идентификатор или почта',
    zh: '将添加学号或邮箱',
  },
  replaces: (ids: string) => ({ en: `Instead of ${ids}`, ru: `Вместо ${ids}`, zh: `替换 ${ids}` }),
  row: { en: 'Row', ru: 'Строка', zh: '行' },
  change: { en: 'Change, and groups joined', ru: 'Изменение и новые группы', zh: '更改及加入的分组' },
  was: (name: string) => ({ en: `Renamed from ${name}`, ru: `Прежнее имя: ${name}`, zh: `原姓名：${name}` }),
  namesake: {
    en: 'Someone else has this name.',
    ru: 'Есть другой человек с таким именем.',
    zh: '另有同名者。',
  },
  staysDeactivated: {
    en: 'Stays deactivated until restored.',
    ru: 'Запись останется отключённой.',
    zh: '恢复之前仍为停用状态。',
  },
  done: (added: number, changed: number) => ({
    en: `Imported: ${added} new, ${changed} changed`,
    ru: `Готово. Новых: ${added}, изменено: ${changed}`,
    zh: `导入完成：新增 ${added} 人，更改 ${changed} 人`,
  }),
  doneHint: {
    en: 'Next, print a card for each of them who cannot sign in yet.',
    ru: 'Теперь распечатайте карточки для тех, кто ещё не может войти.',
    zh: '接下来，为还不能登录的人打印登录卡。',
  },
  makeCards: { en: 'Make sign-in cards', ru: 'Создать карточки для входа', zh: '生成登录卡' },
  toRoster: { en: 'See the roster', ru: 'К списку людей', zh: '查看名册' },
});

export const statuses = messages({
  NEW: { en: 'New', ru: 'Добавить', zh: '新增' },
  CHANGED: { en: 'Changed', ru: 'Изменить', zh: '有更改' },
  UNCHANGED: { en: 'Unchanged', ru: 'Без изменений', zh: '无变化' },
});
