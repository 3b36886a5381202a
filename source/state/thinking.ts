// Questions to the solver that the player asks, and the solver's answers.
import {applyMove, type Fact} from '../engine/move.js';
import type {Answer} from '../solver/questions.js';
import {notedFacts} from './notes.js';
import {computerMove, withMatch} from './play.js';
import type {State} from './state.js';
import {amend, ask, forgetQuestion, reply, rewrite, show} from './update.js';

/** The first hint of a turn is a deduction, and the second a guess. */
export function askForHint(state: State): State {
  if (state.asked.waiting) return state;
  const {rules, strict, boards, moves} = state.match.game;
  const position = {rules, strict, clues: boards[0].clues};
  if (moves.at(-1)?.type === 'hint') return ask(state, {type: 'advice', ...position});

  const told = moves.flatMap((move) => (move.type === 'hint' && move.fact) || []);
  return ask(state, {type: 'deduction', ...position, known: [...told, ...notedFacts(state.match.notes)]});
}

export function askForReview(state: State): State {
  const {rules, strict, boards} = state.match.game;
  return ask(show(state, {name: 'review', row: 1}), {type: 'review', rules, strict, clues: boards[0].clues});
}

export function receive(state: State, ticket: number, answer: Answer): State {
  if (ticket !== state.asked.ticket) return state;
  const answered = forgetQuestion(state);
  switch (answer.type) {
    case 'move':
      return computerMove(answered, answer.move);
    case 'deduction': {
      const {rows: _, ...fact} = answer.deduction;
      return reply(recordHint(answered, fact), {type: 'deduced', deduction: answer.deduction});
    }
    case 'advice': {
      // The suggestion shows in an empty box, but what was typed during the wait is not thrown away.
      const cleared = state.box.text === state.asked.boxText ? rewrite(answered, '') : answered;
      return reply(
        {...recordHint(cleared), suggestion: answer.advice.guess},
        {type: 'advised', advice: answer.advice},
      );
    }
    case 'review': {
      const {review} = answer;
      // It opens on the turn that there is most to learn from.
      const costs = review.turns.map(({cost}) => cost ?? 0);
      const row = costs.indexOf(Math.max(0, ...costs)) + 1 || 1;
      return reply(
        amend(answered, 'review', () => ({review, row})),
        {type: 'review', review},
      );
    }
  }
}

function recordHint(state: State, fact?: Fact): State {
  const {game} = state.match;
  const hinted = applyMove(game, {type: 'hint', fact});
  const isNews = game.moves.at(-1)?.type !== 'hint';
  return hinted.ok && isNews ? withMatch(state, {...state.match, game: hinted.value}) : state;
}
