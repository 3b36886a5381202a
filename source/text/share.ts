import {isSolved, mainBoard, turnsTaken} from '../engine/game.js';
import {presetOf} from '../engine/rules.js';
import type {Messages} from '../i18n/en/index.js';
import {challengeOf, type Match} from '../match/match.js';
import {scoredRows} from '../state/events.js';
import {tagsOf} from './describe.js';
import {dotted, type Glyphs, pegsText} from './glyphs.js';

/** A result to send to a friend. It holds no guess and no secret. */
export function shareLines(match: Match, t: Messages, glyphs: Glyphs): string[] {
  const {game, date} = match;
  const board = mainBoard(game);
  const result = `1A2B ${isSolved(game, board) ? turnsTaken(game) : 'X'}/${game.rules.turns}`;
  const rules = presetOf(game.rules) === 'classic' ? [] : t.rules(game.rules);
  const code = challengeOf(game);
  return [
    dotted([result, ...tagsOf(match, t), ...rules], glyphs),
    ...scoredRows(game)
      .filter(({by}) => by === board.guesser)
      .map(({score}) => `${score} ${pegsText(score, glyphs)}`.trim()),
    date ? `1a2b daily ${date}` : code ? playCommand(code) : `1a2b ${game.mode}`,
  ];
}

export function playCommand(code: string): string {
  return `1a2b play ${code}`;
}
