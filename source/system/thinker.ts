import type {Answer, Question} from '../solver/questions.js';
import {random} from './chance.js';

/** Answers on this thread. The solver and its book are loaded by the first question. */
export async function thinkHere(question: Question): Promise<Answer> {
  const {answer} = await import('../solver/questions.js');
  return answer(question, random);
}
