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

export const simplified: Catalogue = {
  name: '简体中文',
  locales: /^zh\b(.*-hans\b|(?!.*-(hant|tw|hk|mo)\b))/,
  words: {
    hint: '提示',
    check: '检查',
    more: '更多 推理',
    help: '帮助 说明',
    history: '记录',
    possible: '可能',
    giveUp: '放弃',
    new: '新局',
    random: '随机',
    undo: '撤回',
    fix: '更正',
    tell: '亮答案 揭晓',
    review: '复盘',
    retry: '重来',
    share: '分享',
    stats: '统计',
    again: '是',
    stop: '否',
    quit: '退出 离开',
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
