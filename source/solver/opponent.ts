import {type Clue, packedFits} from '../engine/clues.js';
import {type Code, pack, type Random, unpack} from '../engine/code.js';
import type {Level} from '../engine/modes.js';
import type {Rules} from '../engine/rules.js';
import {type Score, winningScore} from '../engine/score.js';
import {advise} from './advice.js';
import {groupsOf} from './groups.js';

/** A beginner minds the latest clue, and each earlier one this many times in 100. */
const beginnerRecall = 52;

export function computerGuess(rules: Rules, clues: readonly Clue[], level: Level, random: Random): Code {
  if (level === 'perfect') return advise(rules, clues, {turnsLeft: rules.turns - clues.length}).guess;

  const minded = clues.filter(
    (_, index) => level === 'normal' || index === clues.length - 1 || random(100) < beginnerRecall,
  );
  const tried = clues.map((clue) => pack(clue.guess));
  const choices = packedFits(rules, minded).filter((code) => !tried.includes(code));
  return unpack(choices[random(choices.length)], rules.length);
}

/** The honest score that leaves the most numbers. It is a win only when no other is left. */
export function evilAnswer(rules: Rules, clues: readonly Clue[], guess: Code): Score {
  const groups = groupsOf(packedFits(rules, clues), pack(guess), rules.length);
  return groups.find((group) => group.score !== winningScore(rules))?.score ?? winningScore(rules);
}
