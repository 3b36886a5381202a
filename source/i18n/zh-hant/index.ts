import type {Catalogue} from '../en/index.js';
import {cli} from './cli.js';
import {coach} from './coach.js';
import {help} from './help.js';
import {labels} from './labels.js';
import {menu} from './menu.js';
import {method} from './method.js';
import {play} from './play.js';
import {reasoning} from './reasoning.js';
import {review} from './review.js';
import {stats} from './stats.js';

export const traditional: Catalogue = {
  name: '繁體中文',
  locales: /^zh(?!.*-hans\b).*-(hant|tw|hk|mo)\b/,
  words: {
    hint: '提示',
    check: '檢查',
    more: '更多 推理',
    help: '幫助 說明',
    history: '記錄 紀錄',
    possible: '可能',
    giveUp: '放棄',
    new: '新局',
    random: '隨機',
    undo: '收回',
    fix: '更正',
    tell: '揭曉',
    review: '復盤 複盤 覆盤',
    retry: '重來',
    share: '分享',
    stats: '統計',
    again: '是',
    stop: '否',
    quit: '離開',
  },
  messages: {
    ...play,
    ...reasoning,
    ...labels,
    ...help,
    ...method,
    ...coach,
    ...menu,
    ...review,
    ...stats,
    ...cli,
  },
};
