import {type Language, languages, type Settings} from '../match/settings.js';
import {type Catalogue, english, type Messages} from './en/index.js';
import {simplified} from './zh-hans/index.js';
import {traditional} from './zh-hant/index.js';

export const catalogues: Record<Language, Catalogue> = {
  en: english,
  'zh-Hans': simplified,
  'zh-Hant': traditional,
};

export function messagesFor({
  language,
  isDemo,
  ascii,
}: Pick<Settings, 'language' | 'isDemo' | 'ascii'>): Messages {
  const messages = ascii ? {...catalogues[language].messages, dot: ', '} : catalogues[language].messages;
  return isDemo ? withoutPrompts(messages) : messages;
}

/** Without the sentences that ask for a key or a word. */
function withoutPrompts(t: Messages): Messages {
  return {
    ...t,
    howToGuess: '',
    typeHelp: '',
    hintAgain: '',
    enterPlays: '',
    playAgain: '',
    puzzle: {...t.puzzle, readOn: ''},
    retry: {...t.retry, offer: {key: '', word: ''}},
    coach: {...t.coach, seeBuild: () => '', offer: ''},
    build: {...t.build, backToOwn: () => ''},
  };
}

/** Reads a language as people and systems write it: `zh`, `zh_CN`, `zh-tw`, `zh_HK.UTF-8`. */
export function languageOf(locale: string): Language | undefined {
  const tidy = locale.trim().toLowerCase().replace(/[_.@]/g, '-');
  return languages.find((language) => catalogues[language].locales.test(tidy));
}
