// The entry of the solver's thread.
import {parentPort} from 'node:worker_threads';
import {answer, type Question} from '../solver/questions.js';
import {random} from './chance.js';

parentPort?.on('message', (question: Question) => parentPort?.postMessage(answer(question, random)));
