// All that brings the solver and its book, which a game does without until it has a question.
// One lazy import leaves the bundle in fewer files than several would, and each file slows the start.

export {advise} from '../solver/advice.js';
export {puzzleSetup} from './subcommands/puzzle.js';
export {reviewGame} from './subcommands/review.js';
export {solveClues} from './subcommands/solve.js';
