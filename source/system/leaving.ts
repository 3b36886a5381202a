const isWindows = process.platform === 'win32';
const others: NodeJS.Signals[] = isWindows ? ['SIGBREAK'] : ['SIGQUIT', 'SIGALRM', 'SIGXCPU'];
const signals: NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP', ...others];
const tasks: (() => void)[] = [];

/** Runs a task on every way out that a process can notice. */
export function beforeLeaving(task: () => void): void {
  if (tasks.length === 0) for (const signal of signals) process.on(signal, () => dieOf(signal));
  tasks.push(task);
  process.on('exit', task);
}

/** Dies of the signal itself: that tells the shell why, and `exit()` would abort on a closed terminal. */
export function dieOf(signal: NodeJS.Signals): void {
  for (const task of tasks) task();
  process.removeAllListeners(signal);
  process.kill(process.pid, isWindows ? 'SIGTERM' : signal);
}
