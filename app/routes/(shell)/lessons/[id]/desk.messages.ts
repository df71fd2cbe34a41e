import { messages } from '$lib/i18n/index.ts';

export const t = messages({
  projector: { en: 'Projector', ru: 'Проектор', zh: '投影' },
  close: { en: 'Close the lesson', ru: 'Закрыть занятие', zh: '结束这节课' },
  closeTitle: { en: 'Close the lesson?', ru: 'Закрыть занятие?', zh: '结束这节课？' },
  closeBody: {
    en: 'Running games are abandoned and the code stops working. The results stay.',
    ru: 'Идущие партии будут прерваны, код перестанет действовать. Результаты сохранятся.',
    zh: '进行中的对局将被中止，代码随即失效。结果会保留。',
  },
  joining: { en: 'Joining', ru: 'Вход', zh: '加入方式' },
  lock: { en: 'Lock the door', ru: 'Закрыть вход', zh: '锁定入口' },
  lockHint: {
    en: 'Those who have joined can still come back.',
    ru: 'Кто уже вошёл, сможет вернуться.',
    zh: '已加入的人仍可返回。',
  },
  test: { en: 'Test with my phone', ru: 'Проверить с телефона', zh: '用我的手机测试' },
  address: { en: 'Address for phones', ru: 'Адрес для телефонов', zh: '手机访问的地址' },
  changeAddress: { en: 'Change the address', ru: 'Изменить адрес', zh: '更改地址' },
  addressHint: {
    en: 'Choose the network that the phones are on, or type an address.',
    ru: 'Выберите сеть, к которой подключены телефоны, или введите адрес.',
    zh: '选择手机所在的网络，或直接输入地址。',
  },
  scanToTest: {
    en: 'Put your phone on the students’ Wi-Fi and scan this.',
    ru: 'Подключите телефон к Wi-Fi студентов и отсканируйте код.',
    zh: '把手机连到学生用的 Wi-Fi，然后扫描此码。',
  },
  listening: { en: 'Waiting for your phone…', ru: 'Ждём ваш телефон…', zh: '正在等待你的手机…' },
  arrived: {
    en: 'Your phone got through. The class can join.',
    ru: 'Телефон подключился. Группа сможет войти.',
    zh: '你的手机已连通，全班都可以加入。',
  },
  nothingArrives: { en: 'If nothing arrives', ru: 'Если ничего не приходит', zh: '如果一直没有反应' },
  sameNetwork: {
    en: 'The phone must be on the same network as this computer, with mobile data and any VPN off.',
    ru: 'Телефон должен быть в одной сети с этим компьютером; мобильный интернет и VPN выключите.',
    zh: '手机必须与这台电脑在同一网络，并关闭移动数据和 VPN。',
  },
  firewall: (port: string) => ({
    en: `This computer’s firewall may be in the way. Allow incoming connections for Node.js, or on port ${port}. Windows blocks them on a network marked “public”.`,
    ru: `Может мешать брандмауэр этого компьютера. Разрешите входящие подключения для Node.js или на порт ${port}. Windows блокирует их в «общедоступной» сети.`,
    zh: `可能是这台电脑的防火墙在拦截。请允许 Node.js 或端口 ${port} 的入站连接。Windows 在“公用”网络中会默认拦截。`,
  }),
  isolated: {
    en: 'Campus and guest Wi-Fi often keep devices from seeing each other. Put this computer and the phones on a hotspot or a router of your own, or run Facedown on a server.',
    ru: 'В вузовском и гостевом Wi-Fi устройства часто изолированы друг от друга. Подключите компьютер и телефоны к своей точке доступа или роутеру либо запустите Facedown на сервере.',
    zh: '校园和访客 Wi-Fi 常常把设备彼此隔离。请让电脑和手机都连到你自己的热点或路由器，或者把 Facedown 部署到服务器上。',
  },
  otherAddress: {
    en: 'A computer with several networks has several addresses. Try another.',
    ru: 'У компьютера с несколькими сетями несколько адресов. Попробуйте другой.',
    zh: '连着多个网络的电脑有多个地址，请换一个试试。',
  },
});
