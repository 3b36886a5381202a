import type {Rules} from '../../engine/rules.js';

export const help = {
  help: {
    title: 'How to play',
    goal: 'Find the secret number. Every guess gets a score:',
    howToScore: 'How to score',
    secret: 'If it is',
    example: '1 is in its place: 1A. 3 is in the number, but elsewhere: 1B.',
    exampleInWords: 'Against the secret 1234, the guess 1563 gets 1A1B.',
    win: (rules: Rules): string => `A score never says which digits it means. ${rules.length}A0B wins.`,
  },
};
