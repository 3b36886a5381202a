import onExit from 'signal-exit';

const isWindows = process.platform === 'win32';

// A file that is too large is a failed save, as Node has it. signal-exit would die of it.
if (!isWindows) process.on('SIGXFSZ', () => {});

// Ctrl+Break on Windows, which signal-exit does not know. The status is 128 and its number, as for any signal.
process.on('SIGBREAK', () => process.exit(149));

/** Runs a task on every way out that a process can notice, after the tasks that came before it. */
export function beforeLeaving(task: () => void): void {
  onExit(task);
}

/** The terminal is gone. Dying of the signal tells the shell why, and on Unix `exit()` would abort. */
export function hangUp(): void {
  if (isWindows) process.exit(1);
  process.kill(process.pid, 'SIGHUP');
}
