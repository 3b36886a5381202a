import {expect, test} from 'vitest';
import {settingsFor} from '../../source/cli/settings.js';

const chinese = {LANG: 'zh_CN.UTF-8'};

test.each([
  [{}, {}, {...chinese, TERM: 'linux'}, {language: 'en', ascii: true}],
  [{}, {language: 'zh-Hant'}, {LANG: 'zh_CN.GBK'}, {language: 'en', ascii: true}],
  [{}, {}, {...chinese, LC_CTYPE: 'en_US.ISO-8859-1'}, {language: 'en', ascii: true}],
  [{}, {}, {LANG: 'zh_TW.utf8@x'}, {language: 'zh-Hant', ascii: false}],
  [{}, {}, {LANG: 'zh_CN'}, {language: 'zh-Hans', ascii: false}],
  [{}, {}, {LANG: 'C'}, {ascii: true}],
  [{}, {}, {LANG: 'C.UTF-8', STY: '1.pts'}, {ascii: false}],
  [{}, {}, {}, {ascii: false}],
  [{}, {}, {...chinese, STY: '1.pts'}, {language: 'zh-Hans', ascii: true}],
  [{}, {color: true}, {FORCE_COLOR: 'false'}, {color: false}],
  [{json: true}, {}, {LANG: 'zh_CN.GBK'}, {language: 'zh-Hans'}],
  [{lang: 'zh', ascii: false}, {}, {TERM: 'linux'}, {language: 'zh-Hans', ascii: false}],
  [{}, {}, {NO_COLOR: '1'}, {color: false}],
  [{}, {color: true}, {NO_COLOR: '1'}, {color: true}],
  [{}, {}, {FORCE_COLOR: '0'}, {color: false}],
  [{mouse: true}, {mouse: false, motion: false}, {}, {mouse: true, motion: false}],
])('flags %j, saved %j and the environment %j give %j', (flags, saved, env, settings) => {
  expect(settingsFor(flags, saved, env)).toMatchObject(settings);
});

test.each([
  ['win32', {}, {}, true],
  ['win32', {}, {WT_SESSION: '1'}, false],
  ['win32', {}, {TERM_PROGRAM: 'vscode'}, false],
  ['win32', {ascii: false}, {}, false],
  ['darwin', {}, {}, false],
])('on %s, with %j saved and %j set, ASCII is %s', (platform, saved, env, ascii) => {
  expect(settingsFor({}, saved, env, platform).ascii).toBe(ascii);
});
