import { messages } from '$lib/i18n/index.ts';

export const t = messages({
  fill: { en: 'Fill it with simulated students', ru: 'Добавить виртуальных студентов', zh: '加入模拟学生' },
  fillTitle: {
    en: 'Turn this lesson into a rehearsal?',
    ru: 'Превратить занятие в репетицию?',
    zh: '把这节课变成演练？',
  },
  fillBody: {
    en: 'Nothing played in a rehearsal counts, even for real students who join it. “End the rehearsal” brings the real lesson back, with the same code.',
    ru: 'В репетиции ничего не учитывается, даже у настоящих студентов. Кнопка «Закончить репетицию» вернёт настоящее занятие с тем же кодом.',
    zh: '演练中的对局一律不计入记录，真实学生加入也是如此。点“结束演练”即可恢复正式课堂，代码不变。',
  },
  rehearse: { en: 'Rehearse', ru: 'Репетировать', zh: '开始演练' },
  note: {
    en: 'This is a rehearsal: nothing in it enters the roster or anyone’s record.',
    ru: 'Это репетиция: ничто из неё не попадёт ни в список, ни в чьи-либо результаты.',
    zh: '这是演练：其中的一切都不会进入花名册或任何人的记录。',
  },
  tryIt: { en: 'Try it as a student', ru: 'Попробовать как студент', zh: '以学生身份体验' },
  testStudent: { en: 'Test student', ru: 'Пробный студент', zh: '测试学生' },
  end: { en: 'End the rehearsal', ru: 'Закончить репетицию', zh: '结束演练' },
  endTitle: { en: 'Go on to the real lesson?', ru: 'Перейти к настоящему занятию?', zh: '进入正式课堂？' },
  endUnplayed: {
    en: 'The simulated students leave. Real people who have joined stay, and their games will count.',
    ru: 'Виртуальные студенты уйдут. Настоящие участники останутся, и их партии будут учитываться.',
    zh: '模拟学生将离开。已加入的真人会留下，他们之后的对局将计入记录。',
  },
  endPlayed: {
    en: 'The rehearsal is closed and keeps its results. A real lesson opens with the same code and settings, and anyone who has joined must scan or type the code again.',
    ru: 'Репетиция закроется и сохранит свои результаты. Откроется настоящее занятие с тем же кодом и настройками; тем, кто уже вошёл, нужно будет войти по коду ещё раз.',
    zh: '演练将结束并保留结果。随后以相同的代码和设置开启正式课堂，已加入的人需要重新扫码或输入代码。',
  },
});
