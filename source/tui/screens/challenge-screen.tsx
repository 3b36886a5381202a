import type {ReactNode} from 'react';
import {rulesOfInput} from '../../state/context.js';
import {unfinishedCode} from '../../state/other-games.js';
import type {State} from '../../state/state.js';
import {dotted} from '../../text/format.js';
import {InputBox} from '../components/input-box.js';
import {Message} from '../components/message.js';
import {Pane} from '../components/pane.js';
import {Region} from '../components/region.js';
import {useTheme} from '../hooks/use-theme.js';
import {problemMessage} from '../play/message-text.js';

type ChallengeProps = Readonly<{state: State; name: 'newChallenge' | 'enterCode'}>;

/** Asks for a number to make a challenge of, or for the code of one. */
export function ChallengeScreen({state, name}: ChallengeProps): ReactNode {
  const {t} = useTheme();
  const isNew = name === 'newChallenge';
  const rules = dotted(t.rules(rulesOfInput(state)), t);
  return (
    <>
      <Pane name="main" title={t.menu.entries[name]} />
      <Region name="body">
        <Message
          paragraphs={
            isNew
              ? [{text: t.challenge.ask}, {text: rules, tone: 'dim'}]
              : [
                  {text: t.menu.aboutMode.enterCode},
                  {text: unfinishedCode(state) ? t.menu.resumesChallenge : ''},
                ]
          }
        />
      </Region>
      <Region name="input">
        <InputBox state={state} title={isNew ? t.box.secret : t.box.code} />
      </Region>
      <Region name="message">
        <Message paragraphs={problemMessage(state)} />
      </Region>
    </>
  );
}
